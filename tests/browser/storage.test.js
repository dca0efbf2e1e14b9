// Storage that fails as browsers make it fail. What the app then decides is in src/app/tests/failing.rs.
import assert from "node:assert/strict";
import { importFile, tenGamesADay } from "../support/backups.js";
import { suite } from "../support/chromium.js";
import { fixture } from "../support/fixtures.js";
import { until } from "../support/wait.js";

const test = suite();

/** Breaks storage in the way that `sessionStorage.fault` names, which outlasts a reload. */
function breakable() {
  const instead = (owner, method, faults) => {
    const real = owner.prototype[method];
    owner.prototype[method] = function (...given) {
      return (faults[sessionStorage.fault] ?? real).apply(this, given);
    };
  };
  const lost = () => {
    throw new DOMException("Connection to the database was lost", "UnknownError");
  };
  instead(IDBFactory, "open", { throws: lost, hangs: () => ({}) });
  instead(IDBObjectStore, "add", {
    aborts() {
      this.transaction.abort();
      sessionStorage.fault = "aborted";
    },
  });
  instead(Storage, "getItem", { unreadable: lost });
}

const setFault = (me, fault) => me.page.evaluate((named) => (sessionStorage.fault = named), fault);

async function withFiveGames(visit) {
  const me = await visit({ setUp: breakable });
  await me.fromMenu("Record");
  await importFile(me, await fixture("v1/backup.json"));
  await me.sees("New games: 5");
  await me.press("Close");
  return me;
}

for (const fault of ["throws", "hangs"]) {
  test(`a database that ${fault} is neither exported as empty nor called erased`, async ({ visit }) => {
    const me = await withFiveGames(visit);
    await setFault(me, fault);
    await me.reload();
    await me.fromMenu("Record");
    await me.sees("cannot read your saved games");
    assert.equal(await me.page.getByRole("button", { name: "Export" }).count(), 0);
    await me.press("Erase everything");
    await me.press("Erase everything");
    await me.sees("Erasing failed");
    await setFault(me, "none");
    await me.thenLoads(() => me.press("Reload"));
    await me.fromMenu("Record");
    assert.equal(await me.text(".tiles strong"), "5");
  });
}

test("a database that the browser has deleted is reported", async ({ visit }) => {
  const me = await withFiveGames(visit);
  const drop = () => new Promise((done) => (indexedDB.deleteDatabase("battaglia-navale").onsuccess = () => done()));
  await me.page.evaluate(drop);
  await me.reload();
  await me.sees("has cleared your finished games");
});

test("a game whose write was aborted is in the record after a new game and a reload", async ({ visit }) => {
  const me = await visit({ setUp: breakable });
  await setFault(me, "aborts");
  await me.win();
  await until("the failure", () => me.page.evaluate(() => sessionStorage.fault === "aborted"));
  await me.press("New game");
  await me.reload();
  await me.fromMenu("Record");
  assert.equal(await me.text(".tiles strong"), "1");
  const waiting = () => Object.keys(localStorage).some((key) => key.includes("unarchived"));
  await until("the archive to have it", async () => !(await me.page.evaluate(waiting)));
});

test("a long import shows progress, and its totals only once every game is stored", async ({ visit }) => {
  const me = await visit();
  await me.fromMenu("Record");
  await me.page.evaluate(() => {
    window.progress = new Set();
    const note = () => window.progress.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await importFile(me, await tenGamesADay(5_500));
  assert.equal(await me.text(".tiles strong"), "5500");
  assert.ok(await me.page.evaluate(() => window.progress.has(3_000)));
  await me.reload();
  assert.equal(await me.text(".tiles strong"), "5500");
});

test("the warning of a full storage goes when there is room again", async ({ visit }) => {
  const me = await visit();
  const [first, second] = await me.enemyShips();
  await me.page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size >= 1;) {
      try {
        localStorage.setItem(count++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    const longest = Object.keys(localStorage).find((key) => localStorage[key].length > 1 << 20);
    try {
      for (;;) localStorage[longest] += "x";
    } catch {
      window.free = () => localStorage.removeItem(longest);
    }
  });
  await me.fire(first);
  await me.sees("The game cannot save");
  await me.page.evaluate(() => window.free());
  await me.fire(second);
  assert.deepEqual([await me.count(".notice"), (await me.saved()).squares.length], [0, 2]);
});

test("a storage that cannot be read is not written over", async ({ visit }) => {
  const me = await visit({ setUp: breakable });
  await me.fireAll(["A1"]);
  await setFault(me, "unreadable");
  await me.reload();
  await me.sees("The game cannot save");
  await me.fireAll(["B2", "C3"]);
  await setFault(me, "none");
  await me.reload();
  assert.equal(await me.shotsOn(), 1);
});

test("erasing everything empties a second tab too", async ({ visit, url }) => {
  const me = await withFiveGames(visit);
  const second = await me.openTab(url);
  await second.fromMenu("Record");
  assert.equal(await second.text(".tiles strong"), "5");
  await me.fromMenu("Record");
  await me.press("Erase everything");
  await second.thenLoads(() => me.thenLoads(() => me.press("Erase everything")));
  await second.fromMenu("Record");
  await second.sees("The games you finish will appear here");
});
