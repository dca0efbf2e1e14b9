// Every screen, held to the same bar.
import assert from "node:assert/strict";
import axe from "axe-core";
import { suite } from "../support/chromium.js";
import { tour } from "../support/tour.js";

const test = suite();
const MOUSE = { hasTouch: false, isMobile: false };
const WAYS = {
  "on a small phone, in Italian and dark": {
    viewport: { width: 320, height: 568 },
    locale: "it-IT",
    colorScheme: "dark",
  },
  "on a desktop, in English and light": { viewport: { width: 1280, height: 800 }, ...MOUSE },
  "zoomed to 200%, in forced colours": {
    viewport: { width: 640, height: 400 },
    deviceScaleFactor: 2,
    forcedColors: "active",
    ...MOUSE,
  },
};

function misfits() {
  const controls = document.querySelectorAll("button:not([data-square], .day), label.button, input:not(.unseen)");
  const faults = [...controls].flatMap((control) => {
    const { width, height, left, right } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (width && Math.min(width, height) < 43.5) return [`${name} is ${width}×${height}`];
    return left < 0 || right > innerWidth ? [`${name} is off the screen`] : [];
  });
  return document.documentElement.scrollWidth > innerWidth ? [...faults, "the page scrolls sideways"] : faults;
}

for (const [way, options] of Object.entries(WAYS)) {
  test(`axe-core finds nothing and controls fit, ${way}`, async ({ visit }) => {
    const faults = [];
    await tour(visit, options, async (screen, { page }) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0].html} ${nodes[0].failureSummary}`);
      faults.push(...[...found, ...(await page.evaluate(misfits))].map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

test("every screen is as it was after being frozen and restored", async ({ visit }) => {
  await tour(visit, {}, async (screen, player) => {
    const before = await player.labels();
    const thaw = await player.freeze();
    await thaw();
    assert.deepEqual(await player.labels(), before, screen);
  });
});
