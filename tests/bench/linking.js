// From opening a friend's link to seeing their game: today's page and release 1's by turns, and then as
// the eighth in a room.
import { Player } from "../support/player.js";
import { until } from "../support/wait.js";
import { ms, percentile } from "./figures.js";
import { noteWhenShown } from "./loading.js";
import { byTurns, withBothReleases } from "./releases.js";

const ROUNDS = 15;
const ROUNDS_AS_EIGHTH = 9;
const BYTES_IN_A_MEGABIT = 125_000;
/** As Chromium emulates them, for the page's files alone. The slow one is Lighthouse's. */
const NETWORKS = {
  "on loopback": undefined,
  "at 1.6 Mbit/s and 150 ms": {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6 * BYTES_IN_A_MEGABIT,
    uploadThroughput: 0.75 * BYTES_IN_A_MEGABIT,
  },
};

/** Runs in the page: notes when it is linked to seven others. */
function noteWhenRoomIsFull() {
  window.shown = new Promise((resolve) => {
    const watch = () => document.querySelector(".pill")?.title.endsWith("8") && resolve(performance.now());
    new MutationObserver(watch).observe(document, { childList: true, subtree: true, attributes: true });
  });
}

async function openRoom(visit, release) {
  const host = release.playerAt(await visit({ url: release.url }));
  await host.fireAll(["E5"]);
  return { host, link: await release.room.invite(host) };
}

/** Opens `link` in a fresh profile, and returns the time that `setUp` notes. */
async function arrive(visit, release, link, { setUp, network }) {
  const { page } = await visit({ url: `${release.url}health`, wait: false, setUp });
  if (network) {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", network);
  }
  await page.goto(link);
  return { page, time: await page.evaluate(() => window.shown) };
}

async function timeAsSecond(visit, release, network) {
  const { host, link } = await openRoom(visit, release);
  const { page, time } = await arrive(visit, release, link, { setUp: `(${noteWhenShown})(".radar .mark")`, network });
  await page.context().close();
  await host.page.context().close();
  return time;
}

/** Seven stay in the room, and one after another takes the eighth place and leaves it. */
async function timesAsEighth(visit, release, network) {
  const { host, link } = await openRoom(visit, release);
  const seven = [host];
  while (seven.length < 7) seven.push(await visit({ url: link }));
  await until("a room of seven", async () => (await seven.at(-1).text(".pill")).includes("7"));
  // Their own downloads are not to be measured.
  for (const person of seven) await person.installed();
  const times = [];
  for (let round = 0; round < ROUNDS_AS_EIGHTH; round++) {
    const { page, time } = await arrive(visit, release, link, { setUp: noteWhenRoomIsFull, network });
    times.push(time);
    const eighth = new Player(page);
    await eighth.openPill();
    for (const button of ["Leave the room", "Leave the room"]) await eighth.press(button);
    await until("the place to be free", async () => (await seven.at(-1).text(".pill")).includes("7"));
    await page.context().close();
  }
  for (const { page } of seven) await page.context().close();
  return times;
}

export function linking({ visit, url }) {
  return withBothReleases(url, async (releases) => {
    for (const [name, network] of Object.entries(NETWORKS)) {
      const times = await byTurns(releases, ROUNDS, (release) => timeAsSecond(visit, release, network));
      const [then, now] = [percentile(times.old, 50), percentile(times.today, 50)];
      const ratio = (now / then).toFixed(2);
      console.log(`  a link reaches the friend's game ${name}: ${ms(now)}, ${ratio} times release 1's ${ms(then)}`);
      const eighth = percentile(await timesAsEighth(visit, releases.today, network), 50);
      console.log(
        `  an eighth is linked to all seven: ${ms(eighth)}, ${(eighth / then).toFixed(2)} times that of release 1`,
      );
    }
  });
}
