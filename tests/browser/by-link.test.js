// A challenge by link, on a host that only serves files, and from the single file.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { NETWORK_ERRORS, suite } from "../support/chromium.js";
import { required, startServer, startStaticHost } from "../support/servers.js";
import { waterOf } from "../support/squares.js";
import { until } from "../support/wait.js";

const test = suite();
/** The browser logs the 404 by which the page learns that there is no server. */
const NO_SERVER = { expected: /status of 404/ };
const LINE = "<img src=x onerror=alert(1)> Beat this!";

async function reloadAndSee(me, text) {
  await me.reload();
  await me.sees(text);
}

/** Confirms the fleet on show, which a reload does not change, and returns its squares. */
async function place(me) {
  await me.press("Shuffle");
  const ships = await me.ownShips();
  await reloadAndSee(me, "Place your fleet, then confirm");
  assert.deepEqual(await me.ownShips(), ships);
  await me.press("Confirm");
  return ships;
}

test(
  "a challenge goes there and back, with a reload at each step",
  async ({ visit, t }) => {
    const site = await startStaticHost();
    t.after(site.stop);
    const manta = await visit({ url: site.url });
    await manta.press("Play with friends");
    await manta.sees("Live rooms need a small server");
    await reloadAndSee(manta, "Live rooms need a small server");
    await manta.press("Challenge by link");
    const mantasShips = await place(manta);
    await manta.giveName("Manta");
    await reloadAndSee(manta, "Played on trust");
    await manta.page.getByLabel("A line, if you like").fill(LINE);
    const first = await manta.sharedLink();

    const orca = await visit({ url: first });
    await orca.giveName("Orca");
    await reloadAndSee(orca, "Manta challenges you");
    assert.deepEqual([await orca.text("blockquote"), await orca.count("main img")], [LINE, 0]);
    await orca.press("Place your fleet");
    const orcasShips = await place(orca);
    await orca.fireAll(waterOf(mantasShips).slice(0, 3));
    await reloadAndSee(orca, "Nobody fires back yet");
    const secondTab = await orca.openTab(first);
    await secondTab.sees("Nobody fires back yet");
    await secondTab.fireAll(mantasShips.slice(0, 2));
    await secondTab.page.close();
    await until("the other tab's shots", async () => (await orca.shotsOn()) === 5);
    await orca.fireAll(mantasShips.slice(2));
    await reloadAndSee(orca, "20 shots");
    const second = await orca.sharedLink();

    const bystander = await visit({ url: second });
    await reloadAndSee(bystander, "Are you Manta?");
    await bystander.press("No, I’m not");
    await bystander.sees("Manta challenges you");

    await manta.page.goto(second);
    await manta.sees("Orca missed at");
    await manta.hurry();
    await manta.fireAll([waterOf(orcasShips)[0], ...orcasShips.slice(0, 4)]);
    await reloadAndSee(manta, "Fire again");
    assert.deepEqual([await manta.shotsOn(), await manta.shotsOn("own")], [5, 2]);
    await manta.fireAll(orcasShips.slice(4));
    await reloadAndSee(manta, "You 1 – 0 Orca");
    const third = await manta.sharedLink();

    await orca.page.goto(third);
    await until("the game to be played back", async () => (await orca.count(".own .mark")) > 2);
    await orca.reload();
    await orca.press("Skip to the result");
    await reloadAndSee(orca, "You 0 – 1 Manta");
    assert.deepEqual([await orca.shotsOn(), await orca.shotsOn("own")], [2, 18]);
    await orca.press("Rematch");
    await place(orca);
    const rematch = await orca.sharedLink();
    await manta.page.goto(rematch);
    await reloadAndSee(manta, "Orca wants a rematch");

    await manta.press("Back");
    await manta.sees("You against");
    const sections = await manta.page.locator(".panel h3").allTextContents();
    assert.deepEqual(sections, ["Waiting for you", "Waiting for others", "Finished"]);
    assert.deepEqual((await manta.figures()).Orca, ["1", "0"]);
    assert.ok([first, second, third, rematch].every((link) => link.length < 500));
  },
  NO_SERVER,
);

test("the single file has no server, and its links are pasted into another copy", async ({ visit }) => {
  const file = { url: pathToFileURL(join(required("SITE"), "battaglia-navale.html")).href, offline: true };
  const [manta, orca] = [await visit(file), await visit(file)];
  await manta.press("Play with friends");
  await manta.sees("Live rooms need a small server");
  await manta.press("Challenge by link");
  await manta.press("Confirm");
  await manta.sees("pastes it into their own copy");
  const link = await manta.sharedLink();
  assert.match(link, /^battaglia-navale\.html#challenge=1/);
  await orca.fromMenu("Open a link");
  await orca.page.locator("textarea").fill(link);
  await orca.press("Open");
  await orca.sees("challenges you");
});

test(
  "a server that is down is not taken for none, nor is one behind a static page",
  async ({ visit, t }) => {
    const server = await startServer();
    const me = await visit({ url: server.url });
    await me.installed();
    await server.stop();
    await me.reload();
    await me.press("Play with friends");
    await me.sees("cannot be reached");
    await me.press("Challenge by link");
    await me.sees("Place your fleet, then confirm");

    const behind = await startServer();
    t.after(behind.stop);
    const prepare = (context) =>
      context.route("**/config.json", (route) => route.fulfill({ json: { signaling: null } }));
    const host = await visit({ url: behind.url, serviceWorkers: "block", prepare });
    await host.press("Play with friends");
    assert.match(await host.page.locator("textarea").inputValue(), /#room=/);
  },
  { expected: NETWORK_ERRORS },
);
