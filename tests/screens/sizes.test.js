// Every screen at every size: from a small phone and a desktop zoomed to 400%, to a large monitor, with text up to
// twice its size. The page is in Italian, whose words are the longer.
import assert from "node:assert/strict";
import { MOUSE, suite } from "../support/chromium.js";
import { importFile, tenGamesADay } from "../support/backups.js";
import { misfits } from "../support/misfits.js";
import { invite, startMatch, finish } from "../support/room.js";
import { A_WHOLE_TOUR, arrive, dealTheGame, tour } from "../support/tour.js";

const test = suite();
/** Width, height, and the size of the browser's font. */
const SIZES = [
  [320, 568, 16],
  [320, 568, 32],
  [360, 640, 24],
  [390, 664, 16],
  [412, 915, 22],
  [768, 1024, 16],
  [320, 200, 16],
  [568, 320, 16],
  [844, 390, 16],
  [844, 390, 32],
  [900, 560, 16],
  [1024, 768, 16],
  [1280, 720, 16],
  [1280, 800, 32],
  [2560, 1440, 16],
];

/** Leaves the page at the size that it had. */
async function atEverySize(me, findFaults) {
  const [session, original] = [await me.page.context().newCDPSession(me.page), me.page.viewportSize()];
  const resize = async (width, height, standard) => {
    await session.send("Page.setFontSizes", { fontSizes: { standard } });
    await me.page.setViewportSize({ width, height });
  };
  // The result card has not quite taken its place until then.
  await me.page.locator(".ending").waitFor({ state: "detached" });
  const faults = [];
  for (const [width, height, font] of SIZES) {
    await resize(width, height, font);
    faults.push(...(await findFaults()).map((fault) => `${width}×${height} at ${font} px: ${fault}`));
  }
  await resize(original.width, original.height, 16);
  return faults;
}

const misfitsAtEverySize = (me, options) => atEverySize(me, () => me.page.evaluate(misfits, options));

test(
  "nothing overlaps, is cut off or scrolls sideways",
  async ({ visit }) => {
    const faults = [];
    await tour(visit, { ...MOUSE, locale: "it-IT" }, async (screen, me) => {
      faults.push(...(await misfitsAtEverySize(me)).map((fault) => `${screen}, ${fault}`));
    });
    assert.deepEqual(faults, []);
  },
  A_WHOLE_TOUR,
);

/** A tour meets only what its games happen to say. These are the longest headline and hint of each kind. */
const LONGEST_AT_A_TABLE = [
  ["Cacciatorpediniere colpito in J10", "L’Ammiraglio spara ancora…"],
  ["Hai perso il Cacciatorpediniere", "L’Ammiraglio spara ancora…"],
  ["Cacciatorpediniere affondato!", "Tocca ancora J10 per sparare (100%)"],
  ["Cacciatorpediniere", "Tocca dove va. Toccala per ruotarla"],
  ["Cacciatorpediniere affondato!", "J10 è acqua: le navi non si toccano"],
  ["Hai perso il Cacciatorpediniere", "Scegli 10 caselle, poi Fuoco"],
  ["Hai perso il Cacciatorpediniere", "Prima scegli ancora 10 caselle"],
];
const LONGEST_IN_A_REVIEW = [
  ["J10 · Cacciatorpediniere affondato", "Probabilità: 48% qui, 100% in J10"],
  ["J10 · Cacciatorpediniere affondato", "Probabilità: 100%, giusta per la salva"],
  ["Colpo 100: c’era di meglio", "Prima di J10 c’era una nave da finire."],
  ["Colpo 100: c’era di meglio", "Altre caselle promettevano più di J10."],
];

/** Runs in the page, in one go: the page puts its own words back soon after they are changed. */
function measureWhileSaying(statuses, measure) {
  const texts = [...document.querySelectorAll(".status p > *")].map((part) => part.firstChild);
  return statuses.flatMap((status) => {
    texts.forEach((text, at) => (text.data = status[at]));
    return measure();
  });
}

const misfitsWhileSaying = (me, statuses) =>
  atEverySize(me, () => me.page.evaluate(`(${measureWhileSaying})(${JSON.stringify(statuses)}, ${misfits})`));

test("nor the longest sentences of the status line", async ({ visit }) => {
  const me = await arrive(visit, { ...MOUSE, locale: "it-IT" });
  await dealTheGame(me);
  assert.deepEqual(await misfitsWhileSaying(me, LONGEST_AT_A_TABLE), []);
  await me.reload();
  await me.win();
  await me.press("Review");
  await me.reviewFilledIn();
  assert.deepEqual(await misfitsWhileSaying(me, LONGEST_IN_A_REVIEW), []);
});

test("nor with the longest names, a warning, or thousands of games", async ({ visit, url }) => {
  const veteran = await visit({ ...MOUSE, url: `${url}#room=1abc` });
  assert.deepEqual(await misfitsAtEverySize(veteran), []);
  await veteran.fromMenu("Record");
  await importFile(veteran, await tenGamesADay(3_000));
  await veteran.sees("New games: 3000");
  assert.deepEqual(await misfitsAtEverySize(veteran), []);

  const named = (letter) => {
    const data = {
      theme: "auto",
      sound: false,
      level: "captain",
      coach: false,
      learning: true,
      name: letter.repeat(20),
    };
    return `localStorage["battaglia-navale.settings"] ??= ${JSON.stringify(JSON.stringify({ version: 1, data }))}`;
  };
  const host = await visit({ ...MOUSE, setUp: named("W") });
  const guest = await visit({ ...MOUSE, setUp: named("M"), url: await invite(host) });
  await startMatch(host, guest);
  await host.sees("M".repeat(20));
  assert.deepEqual(await misfitsAtEverySize(host, { hasLongNames: true }), []);
  await finish([host, guest]);
  assert.deepEqual(await misfitsAtEverySize(host, { hasLongNames: true }), []);
  await host.openPill();
  assert.deepEqual(await misfitsAtEverySize(host, { hasLongNames: true }), []);
});

test("nor the fullest header, a room's, at any width", async ({ visit }) => {
  const host = await visit(MOUSE);
  await startMatch(host, await visit({ ...MOUSE, url: await invite(host) }));
  await host.fromMenu("Italiano");
  await host.press("Chiudi");
  const faults = [];
  for (let width = 480; width <= 1280; width += 8) {
    await host.page.setViewportSize({ width, height: 320 });
    faults.push(...(await host.page.evaluate(misfits)).map((fault) => `${width} px: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

test("the check finds an overlap, a cut and a sideways scroll when they are put in", async ({ visit }) => {
  const me = await visit(MOUSE);
  await me.page.evaluate(() => {
    document.querySelector(".tools").style.marginLeft = "-80px";
    document.querySelector(".controls").style.translate = "100px";
    document.querySelector("nav").style.minWidth = "600px";
  });
  const found = (await me.page.evaluate(misfits)).join("\n");
  for (const fault of [/"Battaglia navale" overlaps/, /"Reposition fleet" is cut off/, /scrolls sideways/]) {
    assert.match(found, fault);
  }
});
