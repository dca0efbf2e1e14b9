// Release 1's page is played and then updated to today's at the same address. It is driven by its own test helpers.
import assert from "node:assert/strict";
import { mkdtemp, readFile, rename, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { suite } from "../support/chromium.js";
import { Player } from "../support/player.js";
import { finish, play } from "../support/room.js";
import { required, startServer } from "../support/servers.js";
import { until } from "../support/wait.js";

const test = suite();
const helper = (name) => import(pathToFileURL(join(required("RELEASE_1"), "tests/support", name)));
const [{ Player: OldPlayer }, oldRoom] = [await helper("player.js"), await helper("room.js")];
const scriptOf = async (site) => (await readFile(join(site, "index.html"), "utf8")).match(/assets\/[^"]+\.js/)[0];
const [OLD_SITE, NEW_SITE] = [join(required("RELEASE_1"), "dist"), required("SITE")];
const [OLD_SCRIPT, NEW_SCRIPT] = [await scriptOf(OLD_SITE), await scriptOf(NEW_SITE)];

/** Serves release 1 until `deploy` is called. */
async function startSite(t) {
  assert.notEqual(OLD_SCRIPT, NEW_SCRIPT);
  const folder = await mkdtemp(join(tmpdir(), "release-1-"));
  const [page, next] = [join(folder, "page"), join(folder, "next")];
  await Promise.all([symlink(OLD_SITE, page), symlink(NEW_SITE, next)]);
  const server = await startServer({ page });
  t.after(() => server.stop().then(() => rm(folder, { recursive: true })));
  return { url: server.url, deploy: () => rename(next, page) };
}

const runs = (me, script) =>
  me.page.evaluate((name) => document.querySelector(`script[src="${name}"]`) !== null, script);

async function visitOld(visit, options) {
  const { page, openTab } = await visit(options);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const me = new OldPlayer(page, openTab);
  assert.ok(await runs(me, OLD_SCRIPT));
  return me;
}

/** The old page looks for a release, as it does on being shown, and its service worker takes it. */
function hearOfRelease(old) {
  return old.page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise((heard) => addEventListener("newrelease", () => heard()));
  });
}

async function update(old) {
  await hearOfRelease(old);
  const me = Object.assign(new Player(old.page, old.openTab), { plan: old.plan });
  await me.reload();
  assert.ok(await runs(me, NEW_SCRIPT));
  return me;
}

const stored = (me) => me.page.evaluate(() => ({ ...localStorage }));
const setAside = async (me) => Object.keys(await stored(me)).filter((key) => key.includes(".aside."));
const tiles = async (me) => (await me.text(".tiles"), me.page.locator(".tiles strong").allInnerTexts());

async function winWithArrangedFleet(old) {
  await old.press("Reposition fleet");
  const fleet = await old.ownShips();
  while (String(await old.ownShips()) === String(fleet)) {
    await old.press("Shuffle");
    await old.press("Rotate");
  }
  await old.press("Confirm");
  await old.win();
}

test("games, challenges, lessons and settings carry on through the update", async ({ visit, t }) => {
  const site = await startSite(t);
  const clockAt = (time) => (context) => context.clock.setSystemTime(time);
  const old = await visitOld(visit, { url: site.url, timezoneId: "UTC", prepare: clockAt("2026-12-24T12:00Z") });
  await old.winDaily();
  await clockAt("2026-12-25T12:00Z")(old.page.context());
  await old.press("Game");
  await old.press("Daily challenge");
  await old.fireAll(["A1", "E5", "J10"]);
  const challenge = await old.labels();

  await old.press("Game");
  await old.fromMenu("Dark");
  await old.press("Close");
  await old.chooseLevel("Admiral");
  let soloWins = 0;
  // A shuffled ship may have no room to turn, and that fleet is no lesson.
  for (; ((await old.saved("lessons")) ?? []).length < 2; soloWins++) {
    await winWithArrangedFleet(old);
    await old.press("New game");
  }
  const ships = await old.enemyShips();
  await old.fireAll([(await old.enemyWater())[0], ...ships.slice(0, 6)]);
  const [solo, lessons] = [[await old.labels(), await old.labels("own")], await old.saved("lessons")];

  await site.deploy();
  const me = await update(old);
  assert.deepEqual([await me.labels(), await me.labels("own")], solo);
  assert.equal(await me.page.locator("html").getAttribute("data-theme"), "dark");
  await me.fireAll(ships.slice(6));
  await me.sees("Victory!");
  await me.press("New game");
  assert.deepEqual(
    (await me.saved()).lessons,
    lessons.map(([, fleet]) => fleet),
  );

  await me.press("Daily challenge");
  assert.deepEqual(await me.labels(), challenge);
  const left = await me.enemyShips("daily.2026-12-25");
  await me.fireAll(left.filter((square) => !["A1", "E5", "J10"].includes(square)));
  await me.press("Calendar");
  await until("both days' stars", async () => (await me.count(".day .earned")) === 6);
  await me.press("Close");
  await me.fromMenu("Record");
  await me.sees("Finished games");
  assert.deepEqual((await tiles(me)).slice(-4), [...Array(2).fill(String(soloWins + 3)), "2", "2"]);
  await me.press("Review");
  await me.reviewFilledIn();
  assert.deepEqual([await me.count(".notice"), await setAside(me)], [0, []]);
});

test("a page that is between games takes the update by itself", async ({ visit, t }) => {
  const site = await startSite(t);
  const old = await visitOld(visit, { url: site.url });
  const [fleet, me] = [await old.ownShips(), new Player(old.page)];
  await site.deploy();
  await me.thenLoads(() => me.setHidden(false));
  assert.deepEqual([await runs(me, NEW_SCRIPT), await me.ownShips()], [true, fleet]);
});

test("when one player updates each page says what to do, and once both have the match is verified", async ({
  visit,
  t,
}) => {
  const site = await startSite(t);
  const host = await visitOld(visit, { url: site.url, ownProcess: true });
  const players = [host, await visitOld(visit, { url: await oldRoom.invite(host), ownProcess: true })];
  await oldRoom.startMatch(...players);
  await play(players, 5);
  await site.deploy();
  players[1] = await update(players[1]);
  await players[1].sees("an older version of the game. Ask them to reload");
  await host.page.locator(".pill").click();
  await host.sees("another version of the game. All of you should reload");
  await host.press("Close");
  players[0] = await update(host);
  await finish(players);
  for (const player of players) {
    await player.fromMenu("Record");
    assert.equal((await tiles(player))[0], "1");
  }
});

test("a tab of release 1 that is left open damages nothing that today's page stores", async ({ visit, t }) => {
  const site = await startSite(t);
  const old = await visitOld(visit, { url: site.url });
  const ships = await old.enemyShips();
  await old.fireAll(ships.slice(0, 3));
  await site.deploy();
  await hearOfRelease(old);
  // Its sheet keeps it from reloading between games.
  await old.press("Menu");

  const me = await old.openTab(site.url);
  assert.ok(await runs(me, NEW_SCRIPT));
  await me.fireAll(ships.slice(3));
  await me.press("New game");
  for (const button of ["Reposition fleet", "Shuffle", "Confirm"]) await me.press(button);
  await me.fireAll(["A1"]);
  // This challenge is left waiting for the archive, under a key that release 1 does not know.
  await me.page.evaluate(() => (IDBFactory.prototype.open = () => ({})));
  await me.winDaily();
  await me.fromMenu("Dark");
  await me.press("Close");
  const before = await stored(me);
  assert.ok(Object.keys(before).some((key) => key.includes(".unarchived.")));

  await until(
    "the old tab to follow",
    async () => (await old.page.locator("html").getAttribute("data-theme")) === "dark",
  );
  await old.page.getByRole("switch", { name: "Sound" }).click();
  await old.press("Record");
  await old.sees("Finished games");
  await old.press("Close");
  await old.fireAll(["B1"]);
  assert.deepEqual([await runs(old, OLD_SCRIPT), await old.count(".notice")], [true, 0]);

  const after = await stored(old);
  const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  assert.deepEqual(changed.sort(), ["battaglia-navale.settings", "battaglia-navale.solo"]);
  const settings = (all) => JSON.parse(all["battaglia-navale.settings"]).data;
  assert.deepEqual(settings(after), { ...settings(before), sound: true });
  await me.press("Game");
  await until("the old tab's shot", async () => (await me.shotsOn()) === 2);
  await me.reload();
  await me.fromMenu("Record");
  assert.deepEqual([await tiles(me), await setAside(me)], [["2", "2", "1", "1"], []]);
});
