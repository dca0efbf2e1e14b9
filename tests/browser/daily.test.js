import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { importFile } from "../support/backups.js";
import { suite } from "../support/chromium.js";
import { fixture } from "../support/fixtures.js";
import { SQUARES, waterOf } from "../support/squares.js";

const test = suite();

const at = (time, timezoneId = "UTC") => ({ timezoneId, prepare: (context) => context.clock.setSystemTime(time) });
const shipsOf = (fleet) => SQUARES.filter((_, square) => fleet.replaceAll("/", "")[square] !== ".");

async function pinned(date) {
  const lineOf = async (name) => (await fixture(name)).split("\n").find((line) => line.startsWith(date));
  const [, number, enemy] = (await lineOf("daily.txt")).split(" ");
  return { number, enemy: shipsOf(enemy), par: Number((await lineOf("par.txt")).split(" ")[1]) };
}

for (const [time, zone] of [
  ["2028-02-28T10:30Z", "Pacific/Kiritimati"],
  ["2028-03-01T10:30Z", "Pacific/Pago_Pago"],
]) {
  test(`${time} is the leap day in ${zone}`, async ({ visit, url }) => {
    const me = await visit({ url: `${url}#daily`, ...at(time, zone) });
    await me.sees(`Challenge #${(await pinned("2028-02-29")).number}`);
  });
}

test("the fleet and its par are the pinned ones, and nobody fires back", async ({ visit, url }) => {
  const day = await pinned("2027-10-31");
  const me = await visit({ url: `${url}#daily`, ...at("2027-10-31T22:30Z", "Europe/Rome") });
  const misses = day.par - day.enemy.length;
  await me.sees(`Par ${day.par}`);
  await me.fireAll(waterOf(day.enemy).slice(0, misses));
  assert.deepEqual([await me.text(".count strong"), await me.count(".own")], [`${misses}`, 0]);
  await me.fireAll(day.enemy);
  assert.deepEqual(await me.dailyResult(), [`${day.par} shots`, 2, "1-day streak"]);
});

test("a page left open offers the new challenge, and the old one is finished as its day's", async ({ visit, url }) => {
  const [day, me] = [await pinned("2026-12-01"), await visit({ url: `${url}#daily`, ...at("2026-12-01T23:00Z") })];
  await me.fireAll(day.enemy.slice(0, 3));
  await me.page.context().clock.setSystemTime("2026-12-02T00:01Z");
  await me.fire(day.enemy[3]);
  await me.sees("Today’s challenge is out");
  await me.fireAll(day.enemy.slice(4));
  await me.press("Dismiss");
  await me.press("Today’s challenge");
  await me.fireAll((await pinned("2026-12-02")).enemy);
  assert.equal((await me.dailyResult())[2], "2-day streak");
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
    new RegExp(
      `^Battaglia navale #25\n⭐⭐⭐ 17 shots \\(par ${day.par}\\)\n[🟧💥\n]{19}${url}#daily=2026-12-25/1[\\w-]+z$`,
      "u",
    ),
  );
  await me.page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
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
  assert.equal((await me.dailyResult())[2], "2-day streak");

  await me.fromMenu("Record");
  await me.press("Erase everything");
  await me.thenLoads(() => me.press("Erase everything"));
  await me.fromMenu("Record");
  await me.sees("The games you finish will appear here");
});
