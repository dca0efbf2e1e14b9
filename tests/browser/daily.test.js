import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { suite } from "../support/chromium.js";
import { fixture } from "../support/fixtures.js";
import { until } from "../support/player.js";
import { SQUARES, waterOf } from "../support/squares.js";

const test = suite();

const at = (time, timezoneId = "UTC") => ({ timezoneId, prepare: (context) => context.clock.setSystemTime(time) });
const shipsOf = (fleet) => SQUARES.filter((_, square) => fleet.replaceAll("/", "")[square] !== ".");

async function pinned(date) {
  const line = (await fixture("daily.txt")).split("\n").find((line) => line.startsWith(date));
  const [, number, enemy, own, toBeat, shots] = line.split(" ");
  return { number, enemy: shipsOf(enemy), own: shipsOf(own), toBeat, shots: shots.split(",") };
}

async function importFile(me, buffer) {
  await me.page.locator("input[type=file]").setInputFiles({ name: "record.json", mimeType: "text/plain", buffer });
}

for (const [date, time, zone] of [
  ["2028-02-29", "2028-02-28T10:30Z", "Pacific/Kiritimati"],
  ["2028-02-29", "2028-03-01T10:30Z", "Pacific/Pago_Pago"],
  ["2027-10-31", "2027-10-31T22:30Z", "Europe/Rome"],
]) {
  test(`${date} is the pinned challenge in ${zone}, and whoever is sunk first fires on`, async ({ visit, url }) => {
    const [day, me] = [await pinned(date), await visit({ url: `${url}#daily`, ...at(time, zone) })];
    await me.sees(`Challenge #${day.number}`);
    assert.deepEqual(await me.ownShips(), day.own);
    await me.fireAll(waterOf(day.enemy));
    const fired = (await me.saved(`daily.${date}`)).squares.map((square) => SQUARES[square]);
    const mine = waterOf(day.enemy).slice(0, await me.shotsOn());
    const captains = [];
    let myTurn = true;
    for (const square of fired) {
      if (!myTurn) captains.push(square);
      myTurn = !myTurn && !day.own.includes(square);
    }
    assert.deepEqual(captains, day.shots);
    await me.press("Keep firing");
    assert.equal(await me.count(".radar .ship"), 0);
    await me.fireAll(day.enemy);
    assert.deepEqual(await me.page.locator(".tiles strong").allInnerTexts(), [`${mine.length + 17}`, day.toBeat, "1"]);
    const second = await me.openTab(`${url}#daily`);
    await second.sees("Next challenge in");
  });
}

test("a page left open offers the new challenge, and the old one is finished as its day's", async ({ visit, url }) => {
  const [day, me] = [await pinned("2026-12-01"), await visit({ url: `${url}#daily`, ...at("2026-12-01T23:58Z") })];
  await me.fireAll(day.enemy.slice(0, 3));
  await me.page.context().clock.setSystemTime("2026-12-02T00:01Z");
  await me.fire(day.enemy[3]);
  await me.sees("Today’s challenge is out");
  await me.fireAll(day.enemy.slice(4));
  await me.press("Dismiss");
  await me.press("Today’s challenge");
  await me.fireAll((await pinned("2026-12-02")).enemy);
  assert.equal((await me.page.locator(".tiles strong").allInnerTexts())[2], "2");
});

test("the result is shared, or shown to select where sharing and the clipboard refuse", async ({ visit, url }) => {
  const setUp = () => (navigator.share = async ({ text }) => (window.shared = text));
  const me = await visit({ url: `${url}#daily`, setUp, ...at("2026-12-25T12:00Z") });
  const day = await pinned("2026-12-25");
  await me.fireAll(day.enemy);
  await me.press("Share");
  const text = await me.page.evaluate(() => window.shared);
  assert.match(
    text,
    new RegExp(`^Battaglia navale #25\n17 shots \\(Captain: ${day.toBeat}\\)\n[🟧💥\n]{19}${url}#daily$`, "u"),
  );
  await me.page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await me.press("Share");
  await me.sees("copy it yourself");
  assert.equal(await me.page.locator("textarea").inputValue(), text);
});

test("a streak moves to another phone by export and import", async ({ visit, url }) => {
  const old = await visit({ url: `${url}#daily`, ...at("2026-12-01T12:00Z") });
  await old.fireAll((await pinned("2026-12-01")).enemy);
  await old.fromMenu("Record");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.press("Export")]);
  const file = await readFile(await download.path());

  const me = await visit({ url: `${url}#daily`, ...at("2026-12-02T12:00Z") });
  await me.fromMenu("Record");
  await importFile(me, file.subarray(0, -20));
  await me.sees("The file is cut off");
  await importFile(me, Buffer.from(`\ufeff${file}`.replaceAll("\n", "\r\n"), "utf16le"));
  await me.sees("New games: 1");
  await importFile(me, file);
  await me.sees("New games: 0");
  await me.press("Close");
  await me.reload();
  await me.fireAll((await pinned("2026-12-02")).enemy);
  assert.equal((await me.page.locator(".tiles strong").allInnerTexts())[2], "2");

  await me.fromMenu("Record");
  await me.press("Erase everything");
  await Promise.all([me.page.waitForEvent("load"), me.press("Erase everything")]);
  await me.fromMenu("Record");
  await me.sees("The games you finish will appear here");
});

test(
  "what the first release stored opens in the browser",
  async ({ visit, url }) => {
    const me = await visit(at("2026-12-25T13:00Z"));
    const stores = [JSON.parse(await fixture("v1/storage.json")), JSON.parse(await fixture("v1/archive.json"))];
    await me.page.goto(`${url}health`);
    await me.page.evaluate(async ([small, games]) => {
      for (const [key, text] of Object.entries(small)) localStorage.setItem(`battaglia-navale.${key}`, text);
      const opening = indexedDB.open("battaglia-navale", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("games");
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction("games", "readwrite");
      for (const [id, text] of Object.entries(games)) writing.objectStore("games").put(text, id);
      await new Promise((written) => (writing.oncomplete = written));
    }, stores);
    await me.page.goto(`${url}#daily`);
    await until("the challenge", async () => (await me.shotsOn()) === 4);
    await me.fromMenu("Record");
    assert.equal(await me.text(".tiles strong"), "5");
  },
  { expected: /status of 404/ },
);
