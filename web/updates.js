// Keeps the page available offline, and tells the game when a new release is ready. The game picks the moment.
/* exported watchForReleases */

const LOOK_EVERY_MS = 60 * 60 * 1000;

async function watchForReleases() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) dispatchEvent(new Event("newrelease"));
      controlled = true;
    });
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    // An installed page may never be loaded again, and a browser looks by itself only then.
    const look = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    setInterval(look, LOOK_EVERY_MS);
  } catch {
    // Plain HTTP and private windows have no service worker, and play all the same.
  }
}
