// Links as chat apps hand them over.
import assert from "node:assert/strict";
import { NETWORK_ERRORS, suite } from "../support/chromium.js";
import { fixture } from "../support/fixtures.js";
import { invite, startMatch } from "../support/room.js";
import { startStaticHost } from "../support/servers.js";

const test = suite();
const MISSING = { expected: /status of 404/ };
const { replay, daily } = JSON.parse(await fixture("v1/links.json"));

/** What follows the site's address, the fragment that it must become, and what is then on show. */
const DAMAGED = [
  [`%23${replay}`, replay, "Shot 1 of 18"],
  [`%2523${daily.replace("=", "%253D")}).`, daily, "Challenge #24"],
  [`index.html%23${daily}?utm=chat`, daily, "Challenge #24"],
  [`?from=chat%23${daily}`, daily, "Challenge #24"],
  [")", "", "Your turn"],
  [").", "", "Your turn"],
  ["index.html.", "", "Your turn"],
  ["%C2%BB", "", "Your turn"],
];

async function followEach(me, site) {
  for (const [tail, fragment, shown] of DAMAGED) {
    await me.page.goto("about:blank");
    await me.page.goto(site + tail, { waitUntil: "commit" });
    await me.sees(shown);
    assert.equal(await me.page.evaluate(() => location.hash.slice(1)), fragment, tail);
  }
}

const WITHOUT_WORKER = { serviceWorkers: "block", prepare: (context) => context.clock.setSystemTime("2026-12-25") };

test(
  "the server mends damaged links, a room's among them",
  async ({ visit, url }) => {
    await followEach(await visit(WITHOUT_WORKER), url);
    const host = await visit();
    const guest = await visit({ url: (await invite(host)).replace("#", "%23"), wait: false });
    await guest.sees("direct connection");
  },
  MISSING,
);

test(
  "a static host mends them through 404.html, which otherwise leads to the game",
  async ({ visit, t }) => {
    const site = await startStaticHost();
    t.after(site.stop);
    const me = await visit({ url: site.url, ...WITHOUT_WORKER });
    await followEach(me, site.url);
    await me.page.goto(`${site.url}nothing-here`);
    await me.sees("There is nothing at this address");
    await me.page.getByRole("link").click();
    await me.sees("Your turn");
  },
  MISSING,
);

test(
  "the service worker mends them with no network",
  async ({ visit, t }) => {
    const site = await startStaticHost();
    t.after(site.stop);
    const me = await visit({ url: site.url, prepare: WITHOUT_WORKER.prepare });
    await me.installed();
    site.stop();
    await followEach(me, site.url);
  },
  { expected: NETWORK_ERRORS },
);

test("another room's link asks in mid-match, and Cancel stays on the page and in the match", async ({ visit }) => {
  const host = await visit();
  const link = await invite(host);
  const [guest, other] = [await visit({ url: link }), await invite(await visit())];
  await startMatch(host, guest);
  await guest.page.close();
  const anew = await guest.openTab(other);
  await anew.sees("your opponent wins");
  await anew.press("Cancel");
  await anew.historySettled();
  assert.equal(anew.page.url(), link);

  await anew.page.evaluate((to) => (location.href = to), other);
  await anew.sees("Leave this match for another room?");
  await anew.press("Change room");
  await host.sees("Victory!");
  await anew.sees("in the room · direct connection");
  assert.equal(anew.page.url(), other);
});
