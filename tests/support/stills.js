// Stopping time in a page, to look at its animations frame by frame.

/** Runs in the page, before the game. While `window.isHeld`, the game's own pauses do not end. */
export function holdableTimers() {
  const SHORTEST_PAUSE_MS = 300;
  const start = window.setTimeout;
  window.heldTimers = [];
  window.setTimeout = (callback, delay) => {
    const holdOrRun = () => (window.isHeld ? window.heldTimers.push(callback) : callback());
    return start(delay >= SHORTEST_PAUSE_MS ? holdOrRun : callback, delay);
  };
}

/**
 * Does `cause` with time stopped, and gives `look` the function that shows the page so many milliseconds after it.
 * The page must have been set up with `holdableTimers`.
 */
export async function inStoppedTime({ page }, cause, look) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.isHeld = true;
    const isFinite = ({ effect }) => effect.getComputedTiming().endTime < Infinity;
    for (const animation of document.getAnimations().filter(isFinite)) animation.finish();
  });
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await cause();
  const animations = await page.evaluateHandle(() => document.getAnimations());
  await look((ms) => animations.evaluate((all, at) => all.forEach((each) => (each.currentTime = at)), ms));
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.evaluate(() => (window.isHeld = false));
}
