// The main thread's tasks on a slow phone: today's page and release 1's, by turns.
import { LESSONS, ms, percentile, slowDown } from "./figures.js";
import { withBothReleases } from "./releases.js";

const ROUNDS = 3;
const LONG_TASK_MS = 50;

/** The tasks during `play`, by their CPU time: a busy machine stretches the time on the clock. */
async function tasksOf(me, play) {
  const browser = me.page.context().browser();
  await browser.startTracing(me.page, { categories: ["toplevel", "__metadata", "blink.user_timing"] });
  await me.page.evaluate(() => void performance.mark("this page"));
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => event.name === "this page");
  const tasks = traceEvents.filter(
    (event) => event.pid === pid && event.tid === tid && event.name.endsWith("::RunTask"),
  );
  return tasks.map((task) => (task.tdur ?? 0) / 1000);
}

/** Plays each mode in a fresh profile, and returns the tasks of each. */
async function playEveryMode(visit, { url, playerAt, room }) {
  const me = playerAt(await visit({ url, reducedMotion: "no-preference" }));
  await me.store(
    "lessons",
    LESSONS.map((fleet, game) => [game, fleet]),
  );
  await me.reload();
  await slowDown(me, 4);
  const tasks = {};
  tasks["the Captain"] = await tasksOf(me, () => me.win(20));
  await me.chooseLevel("Admiral");
  tasks["the Admiral, with 30 lessons"] = await tasksOf(me, () => me.win(10));
  await me.press("Review");
  tasks["a review"] = await tasksOf(me, async () => {
    await me.reviewFilledIn();
    for (let step = 0; step < 25; step++) await me.key("ArrowRight");
  });
  await me.press("Daily challenge");
  tasks["the daily challenge"] = await tasksOf(me, () => me.winDaily());
  const guest = playerAt(await visit({ url: await room.invite(me) }));
  await room.startMatch(me, guest);
  tasks["a match"] = await tasksOf(me, () => room.finish([me, guest]));
  for (const { page } of [me, guest]) await page.context().close();
  return tasks;
}

function summary(rounds, mode) {
  const median = (figureOf) =>
    percentile(
      rounds.map((round) => figureOf(round[mode])),
      50,
    );
  const long = median((times) => times.filter((time) => time > LONG_TASK_MS).length);
  const longest = median((times) => percentile(times, 100));
  const total = median((times) => times.reduce((sum, time) => sum + time));
  return `${long} tasks over ${LONG_TASK_MS} ms, the longest ${ms(longest)}, ${ms(total)} in all`;
}

export function longTasks({ visit, url }) {
  return withBothReleases(url, async ({ old, today }) => {
    const rounds = { old: [], today: [] };
    for (let round = 0; round < ROUNDS; round++) {
      rounds.old.push(await playEveryMode(visit, old));
      rounds.today.push(await playEveryMode(visit, today));
    }
    for (const mode of Object.keys(rounds.today[0])) {
      console.log(`  ${mode}: ${summary(rounds.today, mode)}`);
      console.log(`    in release 1: ${summary(rounds.old, mode)}`);
    }
  });
}
