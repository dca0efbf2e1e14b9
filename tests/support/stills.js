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

/** A shot is drawn in steps, each so long after the shell: see src/components/table/steps.rs. */
const STEPS = {
  ".with-card, .with-card > .radar, .card, .card *": 250,
  ".stage .banner": 160,
  ".explosions *, .report *": 90,
  ".strike > :not(.shell)": 40,
};

/** Runs in the page. */
function isShotDrawn() {
  const [square] = document.querySelector(".status").textContent.match(/[A-J]\d+/);
  return document.querySelector(".log b")?.textContent === square && !document.querySelector(".ending:not(.with-card)");
}

/** Runs in the page. */
function seek(animations, [ms, steps]) {
  for (const animation of animations) {
    const [, drawnAt = 0] = Object.entries(steps).find(([parts]) => animation.effect.target.matches(parts)) ?? [];
    animation.currentTime = ms - drawnAt;
  }
}

/**
 * Fires a shot by `cause` with time stopped, and gives `look` the function that shows the page so many milliseconds after it.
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
  await page.waitForFunction(isShotDrawn);
  const animations = await page.evaluateHandle(() => document.getAnimations());
  await look((ms) => animations.evaluate(seek, [ms, STEPS]));
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.evaluate(() => (window.isHeld = false));
}
