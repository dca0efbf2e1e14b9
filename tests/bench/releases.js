// Today's page and release 1's, for the benchmarks that measure them by turns.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as room from "../support/room.js";
import { required, startServer } from "../support/servers.js";

/** Release 1's page is driven by its own helpers. */
async function releaseOne(url) {
  const helper = (name) => import(pathToFileURL(join(required("RELEASE_1"), "tests/support", name)));
  const { Player } = await helper("player.js");
  return { url, playerAt: ({ page }) => new Player(page), room: await helper("room.js") };
}

/** Gives `measure` both releases, each with its address, its kind of player and its helpers for rooms. */
export async function withBothReleases(url, measure) {
  const oldServer = await startServer({ page: join(required("RELEASE_1"), "dist") });
  try {
    await measure({ old: await releaseOne(oldServer.url), today: { url, playerAt: (player) => player, room } });
  } finally {
    await oldServer.stop();
  }
}

/** Measures each release so many times. They take turns, as the machine's speed drifts. */
export async function byTurns({ old, today }, rounds, measure) {
  const results = { old: [], today: [] };
  for (let round = 0; round < rounds; round++) {
    results.old.push(await measure(old));
    results.today.push(await measure(today));
  }
  return results;
}
