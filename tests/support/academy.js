// Puzzles and lessons, as a person does them.
import { until } from "./wait.js";

/** The ladder's first, which tests/fixtures/puzzles.txt pins. The Submarine lies across or down from G2, or down from I2. */
export const FIRST_PUZZLE = { wrong: "H2", line: ["G2", "H2", "G3", "G4"] };

/** In any language. */
export async function solveByHints(me) {
  await me.page.locator(".exercise").waitFor();
  while (!(await me.count(".exercise.right"))) {
    while (!(await me.count(".sight.chosen"))) await me.click(me.page.locator(".exercise-foot .button").last());
    await me.fire((await me.text(".status p span")).match(/[A-J]\d+/)[0]);
  }
}

/** In a lesson no shot falls, and the square is only judged. */
export async function answer(me, square) {
  await me.tap(square);
  await me.tap(square);
  await until("the verdict", () => me.count(".exercise-foot .primary:enabled"));
}
