// What the page's main thread does while it is played, and the frames that it drops.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./figures.js";

const LONG_TASK_MS = 50;
/** For the result card to come in and be filled in. */
const AFTERMATH_MS = 2_500;
const CATEGORIES = ["toplevel", "__metadata", "blink.user_timing", "disabled-by-default-devtools.timeline.frame"];

/** Runs in the page: the time from each lifted finger to the end of the frame that answers it. */
function timeTaps() {
  performance.mark("this page");
  window.tapTimes = [];
  window.timeTap ??= ({ timeStamp }) => {
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => window.tapTimes.push(performance.now() - timeStamp);
    const onChange = () => (observer.disconnect(), requestAnimationFrame(() => afterFrame.port2.postMessage(0)));
    const observer = new MutationObserver(onChange);
    observer.observe(document.querySelector(".status"), { subtree: true, childList: true, characterData: true });
  };
  addEventListener("touchend", window.timeTap, true);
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
  const taps = await page.evaluate(() => window.tapTimes);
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
