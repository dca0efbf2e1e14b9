import assert from "node:assert/strict";
import { FIRST_PUZZLE, answer, solveByHints } from "../support/academy.js";
import { importFile, tenGamesADay } from "../support/backups.js";
import { MOUSE, suite } from "../support/chromium.js";
import { fixture } from "../support/fixtures.js";
import { until } from "../support/wait.js";

const test = suite();

const focused = (me) =>
  me.page.evaluate(() => document.activeElement.dataset.square ?? document.activeElement.innerText);

async function fireByKeys(me, square) {
  const place = (name) => [name.charCodeAt(0), Number(name.slice(1))];
  const [column, row] = place(square);
  while ((await focused(me)) !== square) {
    const [atColumn, atRow] = place(await focused(me));
    if (atColumn !== column) await me.key(atColumn < column ? "ArrowRight" : "ArrowLeft");
    else await me.key(atRow < row ? "ArrowDown" : "ArrowUp");
  }
  await me.key("Enter");
  await me.key("Enter");
}

test("a puzzle is failed and then solved by taps, and its link opens in a fresh profile", async ({ visit }) => {
  const me = await visit();
  for (const button of ["Academy", "Puzzle 1"]) await me.press(button);
  await me.sees("The ships have no fixed place");
  const start = await me.labels();
  await me.fire(FIRST_PUZZLE.wrong);
  await me.sees(`${FIRST_PUZZLE.wrong} left a way out`);
  assert.equal(await me.count(".escaped"), 2);
  await me.press("Take it back");
  assert.deepEqual(await me.labels(), start);
  for (const square of FIRST_PUZZLE.line) await me.fire(square);
  await me.sees("Solved!");
  const link = await me.sharedLink();
  await me.press("Next puzzle");
  assert.equal(await me.text(".exercise h2"), "Puzzle 2");

  const friend = await visit({ url: link });
  assert.deepEqual(await friend.labels(), start);
  await solveByHints(friend);
  await friend.sees("With a little help");
});

test("and by the keyboard alone", async ({ visit, url }) => {
  const me = await visit({ ...MOUSE, url: `${url}#academy=ladder` });
  await me.sees("Where do you fire?");
  await me.key("ArrowDown");
  await fireByKeys(me, FIRST_PUZZLE.wrong);
  assert.equal(await focused(me), "Take it back");
  await me.key("Enter");
  for (const square of FIRST_PUZZLE.line) await fireByKeys(me, square);
  assert.equal(await focused(me), "Next puzzle");
  await me.key("Enter");
  await me.sees("Puzzle 2");
  assert.match(await focused(me), /^[A-J]\d+$/);
});

test("the worker finds the puzzles of the day that the fixture pins", async ({ visit, url }) => {
  const lines = (await fixture("puzzles.txt")).split("\n").filter((line) => /^2027-01-(04|10)/.test(line));
  assert.equal(lines.length, 2);
  for (const [date, position] of lines.map((line) => line.split(" "))) {
    const prepare = (context) => context.clock.setSystemTime(new Date(`${date}T12:00:00Z`));
    const me = await visit({ url: `${url}#puzzle`, timezoneId: "UTC", prepare });
    await me.sees("Where do you fire?");
    const isUnknown = (await me.labels()).map((label) => !label.includes(","));
    assert.deepEqual(
      isUnknown,
      [...position.replaceAll("/", "")].map((mark) => mark === "."),
    );
  }
});

test("a lesson is finished, with the map only after each answer", async ({ visit }) => {
  const me = await visit();
  for (const button of ["Academy", "Finishing a ship"]) await me.press(button);
  for (const square of ["D5", "F5", "A1", "F6", "G8"]) {
    assert.equal(await me.count(".heat"), 0);
    await answer(me, square);
    await me.sees(square === "A1" ? "Not the best shot" : "Good shot!");
    assert.equal(await me.count(".heat"), 1);
    await me.press("Next");
  }
  await me.sees("4 of 5 right");
  await me.press("Back");
  await me.reload();
  assert.equal(await me.page.locator(".drills progress").first().getAttribute("value"), "4");
});

test("the tenth game earns a rank, and every game's skill stays in the archive", async ({ visit }) => {
  const me = await visit();
  await me.fromMenu("Record");
  await importFile(me, await tenGamesADay(9));
  await me.sees("New games: 9");
  await me.press("Close");
  await me.press("Dismiss");
  await me.press("Academy");
  await me.sees("1 more classic game before");
  await me.press("Game");
  await me.win();
  await me.sees("New rank:");
  await me.click(me.page.locator(".notice .button"));
  const rank = (await me.text(".ceremony h2")).replace("New rank: ", "");
  await me.press("Carry on");
  await me.sees("over the last 10 games");
  assert.notEqual(rank, "Recruit");

  const assessedGames = () =>
    new Promise((resolve) => {
      indexedDB.open("battaglia-navale").onsuccess = ({ target: { result: database } }) => {
        database.transaction("games").objectStore("games").getAll().onsuccess = ({ target }) => {
          database.close();
          resolve(target.result.filter((text) => JSON.parse(text).data.assessed).length);
        };
      };
    });
  await until("ten assessments", async () => (await me.page.evaluate(assessedGames)) === 10);
  await me.reload();
  assert.ok((await me.text(".standing h2")).startsWith(rank));
});
