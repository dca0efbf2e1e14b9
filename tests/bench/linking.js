// From opening a friend's link to seeing their game: today's page and release 1's, by turns.
import { ms, percentile } from "./figures.js";
import { noteWhenShown } from "./loading.js";
import { byTurns, withBothReleases } from "./releases.js";

const ROUNDS = 15;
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

async function timeToJoin(visit, release, network) {
  const host = release.playerAt(await visit({ url: release.url }));
  await host.fireAll(["E5"]);
  const link = await release.room.invite(host);

  const setUp = `(${noteWhenShown})(".radar .mark")`;
  const { page } = await visit({ url: `${release.url}health`, wait: false, setUp });
  if (network) {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", network);
  }
  await page.goto(link);
  const time = await page.evaluate(() => window.shown);
  await page.context().close();
  await host.page.context().close();
  return time;
}

export function linking({ visit, url }) {
  return withBothReleases(url, async (releases) => {
    for (const [name, network] of Object.entries(NETWORKS)) {
      const times = await byTurns(releases, ROUNDS, (release) => timeToJoin(visit, release, network));
      const [then, now] = [percentile(times.old, 50), percentile(times.today, 50)];
      const ratio = (now / then).toFixed(2);
      console.log(`  a link reaches the friend's game ${name}: ${ms(now)}, ${ratio} times release 1's ${ms(then)}`);
    }
  });
}
