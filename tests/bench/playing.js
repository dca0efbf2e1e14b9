// A whole game on a slow phone, and the page left alone after a move: today's page and release 1's, by turns.
import { setTimeout as sleep } from "node:timers/promises";
import { waterOf } from "../support/squares.js";
import { dealTheGame } from "../support/tour.js";
import { ms, slowDown } from "./figures.js";
import { fingersAt } from "./fingers.js";
import { byTurns, withBothReleases } from "./releases.js";
import { medians, trace } from "./tracing.js";

const ROUNDS = 3;
const STILL_AFTER_MS = 30_000;
const WATCHED_MS = 10_000;

/** Both releases are dealt the same game, and their Captains fire the same shots. */
async function sitDown(visit, { url, playerAt }) {
  const me = playerAt(await visit({ url, reducedMotion: "no-preference" }));
  await dealTheGame(me);
  return me;
}

/** A miss before each hit, which makes a game of 34 shots. */
export function winningShots(ships) {
  const water = waterOf(ships);
  return ships.flatMap((square, at) => [water[at * 4], square]);
}

async function playGame(visit, release) {
  const me = await sitDown(visit, release);
  const [fire, shots] = [await fingersAt(me), winningShots(await me.enemyShips())];
  await slowDown(me, 4);
  const figures = await trace(me, () => fire(shots));
  await me.page.context().close();
  return figures;
}

export function playing({ visit, url }) {
  return withBothReleases(url, async (releases) => {
    const rounds = await byTurns(releases, ROUNDS, (release) => playGame(visit, release));
    const [now, then] = [medians(rounds.today), medians(rounds.old)];
    const compare = (name, figure, show = String) =>
      console.log(`  ${name}: ${show(now[figure])}, and in release 1 ${show(then[figure])}`);
    compare("from a tap to its frame, the median", "usualTap", ms);
    compare("the same, the 95th percentile", "slowTap", ms);
    compare("frames dropped in a game", "droppedFrames");
    compare("tasks over 50 ms", "longTasks");
    compare("the longest task", "longestTask", ms);
  });
}

/** Of all the browser's processes, in seconds. */
async function cpuTime(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

export function resting({ visit, url }) {
  return withBothReleases(url, async ({ old, today }) => {
    for (const [name, release] of Object.entries({ today, "in release 1": old })) {
      const me = await sitDown(visit, release);
      await me.fireAll((await me.enemyShips()).slice(0, 3));
      const session = await me.page.context().browser().newBrowserCDPSession();
      await sleep(STILL_AFTER_MS);
      const before = await cpuTime(session);
      await sleep(WATCHED_MS);
      const share = ((await cpuTime(session)) - before) / (WATCHED_MS / 1000);
      const animations = await me.page.evaluate(() => document.getAnimations().length);
      console.log(`  30 s after a move, ${name}: ${animations} animations, ${(share * 100).toFixed(1)}% of a core`);
      await me.page.context().close();
    }
  });
}
