// What the page's main thread does while it is played, and the frames that it drops.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./figures.js";

const LONG_TASK_MS = 50;
/** For the result card to come in and be filled in. */
const AFTERMATH_MS = 2_500;
const CATEGORIES = ["toplevel", "__metadata", "blink.user_timing", "disabled-by-default-devtools.timeline.frame"];

/** Runs in the page. The browser times each tap to the frame that shows its answer, in steps of 8 ms. */
function timeTaps() {
  performance.mark("this page");
  window.tapTimes = new Map();
  window.tapObserver ??= new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries().filter((entry) => entry.interactionId)) {
      window.tapTimes.set(interactionId, Math.max(duration, window.tapTimes.get(interactionId) ?? 0));
    }
  });
  window.tapObserver.observe({ type: "event", durationThreshold: 16 });
}

/** Tasks are taken by their CPU time, as a busy machine stretches the time on the clock. */
export async function trace({ page }, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate(timeTaps);
  await play();
  await sleep(AFTERMATH_MS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => event.name === "this page");
  const ofPage = traceEvents.filter((event) => event.pid === pid);
  const tasks = ofPage
    .filter((event) => event.tid === tid && event.name.endsWith("::RunTask"))
    .map((task) => (task.tdur ?? 0) / 1000);
  const taps = await page.evaluate(() => [...window.tapTimes.values()]);
  return {
    longTasks: tasks.filter((time) => time > LONG_TASK_MS).length,
    longestTask: percentile(tasks, 100),
    droppedFrames: ofPage.filter((event) => event.name === "DroppedFrame").length,
    usualTap: percentile(taps, 50),
    slowTap: percentile(taps, 95),
  };
}

/** The median of each figure of some traces. */
export function medians(traces) {
  const median = (figure) =>
    percentile(
      traces.map((each) => each[figure]),
      50,
    );
  return Object.fromEntries(Object.keys(traces[0]).map((figure) => [figure, median(figure)]));
}
