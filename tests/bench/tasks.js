// The main thread's tasks in the other modes, on a slow phone: today's page and release 1's, by turns.
import { dailyShips } from "../support/daily.js";
import { setTimeout as sleep } from "node:timers/promises";
import { LESSONS, ms, slowDown } from "./figures.js";
import { fingersAt } from "./fingers.js";
import { winningShots } from "./playing.js";
import { byTurns, withBothReleases } from "./releases.js";
import { medians, trace } from "./tracing.js";

const ROUNDS = 3;
const BETWEEN_KEYS_MS = 300;

/** Plays each mode in a fresh profile, and returns the figures of each. */
async function playEveryMode(visit, { url, playerAt, room }) {
  const me = playerAt(await visit({ url, reducedMotion: "no-preference" }));
  await me.store(
    "lessons",
    LESSONS.map((fleet, game) => [game, fleet]),
  );
  await me.reload();
  await me.chooseLevel("Admiral");
  await slowDown(me, 4);
  const traceShots = async (squares) => {
    const fire = await fingersAt(me);
    return trace(me, () => fire(squares));
  };
  const modes = {};
  modes["the Admiral, with 30 lessons"] = await traceShots(winningShots(await me.enemyShips()));

  await me.press("Review");
  await me.reviewFilledIn();
  await me.page.getByRole("slider").fill("0");
  modes["a review"] = await trace(me, async () => {
    for (let step = 0; step < 25; step++) await me.page.keyboard.press("ArrowRight").then(() => sleep(BETWEEN_KEYS_MS));
  });

  await me.press("Daily challenge");
  await me.fireAll(["A1"]);
  const today = await me.page.evaluate(() => new Date().toLocaleDateString("sv"));
  const ships = dailyShips(today);
  modes["the daily challenge"] = await traceShots(ships.filter((square) => square !== "A1"));

  const guest = playerAt(await visit({ url: await room.invite(me) }));
  await room.startMatch(me, guest);
  const fireBack = await fingersAt(guest);
  [modes["a match"]] = await Promise.all([traceShots(me.plan), fireBack(guest.plan)]);
  for (const { page } of [me, guest]) await page.context().close();
  return modes;
}

function summary(rounds, mode) {
  const { longTasks, longestTask } = medians(rounds.map((round) => round[mode]));
  return `${longTasks} tasks over 50 ms, the longest ${ms(longestTask)}`;
}

export function longTasks({ visit, url }) {
  return withBothReleases(url, async (releases) => {
    const rounds = await byTurns(releases, ROUNDS, (release) => playEveryMode(visit, release));
    for (const mode of Object.keys(rounds.today[0])) {
      console.log(`  ${mode}: ${summary(rounds.today, mode)}`);
      console.log(`    in release 1: ${summary(rounds.old, mode)}`);
    }
  });
}
