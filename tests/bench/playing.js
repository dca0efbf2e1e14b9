import { finish, invite, startMatch } from "../support/room.js";
import { LESSONS, exposeMemory, megabytes, ms, percentile, slowDown } from "./figures.js";

/** The main thread's tasks during `play`, by their CPU time: a busy machine stretches the time on the clock. */
async function report(name, me, play) {
  const browser = me.page.context().browser();
  await browser.startTracing(me.page, { categories: ["toplevel", "__metadata", "blink.user_timing"] });
  await me.page.evaluate(() => void performance.mark("this page"));
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => event.name === "this page");
  const tasks = traceEvents.filter(
    (event) => event.pid === pid && event.tid === tid && event.name.endsWith("::RunTask"),
  );
  const times = tasks.map((task) => (task.tdur ?? 0) / 1000);
  const long = times.filter((time) => time > 50).length;
  console.log(
    `  ${name}: the longest task took ${ms(percentile(times, 100))}; ${long} of ${times.length} took over 50`,
  );
}

export async function longTasks({ visit }) {
  const me = await visit({ reducedMotion: "no-preference" });
  await me.store(
    "lessons",
    LESSONS.map((fleet, game) => [game, fleet]),
  );
  await me.reload();
  await slowDown(me, 4);
  await report("the Captain", me, () => me.win(20));
  await me.chooseLevel("Admiral");
  await report("the Admiral, with 30 lessons", me, () => me.win(10));
  await me.press("Review");
  await report("a review", me, async () => {
    await me.reviewFilledIn();
    for (let step = 0; step < 25; step++) await me.key("ArrowRight");
  });
  await me.press("Daily challenge");
  await report("the daily challenge", me, () => me.winDaily());
  const guest = await visit({ url: await invite(me) });
  await startMatch(me, guest);
  await report("a match", me, () => finish([me, guest]));
}

export async function memory({ visit }) {
  const me = await visit({ setUp: exposeMemory });
  const session = await me.page.context().newCDPSession(me.page);
  await me.chooseLevel("Admiral");
  for (let game = 1; game <= 100; game++) {
    await me.win(3);
    await me.press("New game");
    if (game !== 10 && game % 50) continue;
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    const wasm = await me.page.evaluate(() => window.wasmMemory.buffer.byteLength);
    console.log(
      `  after ${game} games: ${megabytes(wasm)} of WebAssembly, ${megabytes(usedSize)} of JavaScript, ${nodes} nodes`,
    );
  }
}
