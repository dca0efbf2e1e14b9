// Every screen, held to the same bar.
import assert from "node:assert/strict";
import axe from "axe-core";
import { MOUSE, suite } from "../support/chromium.js";
import { misfits } from "../support/misfits.js";
import { A_WHOLE_TOUR, tour } from "../support/tour.js";

const test = suite();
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

/** As when a phone has shown another app for a while. */
async function assertSameAfterFreezing(screen, player) {
  const before = await player.labels();
  const thaw = await player.freeze();
  await thaw();
  assert.deepEqual(await player.labels(), before, screen);
}

for (const [way, options] of Object.entries(WAYS)) {
  test(
    `axe-core finds nothing, everything fits and outlives a freeze, ${way}`,
    async ({ visit }) => {
      const faults = [];
      await tour(visit, options, async (screen, player) => {
        const { page } = player;
        await page.locator(".ending").waitFor({ state: "detached" });
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0].html} ${nodes[0].failureSummary}`);
        faults.push(...[...found, ...(await page.evaluate(misfits))].map((fault) => `${screen}: ${fault}`));
        if (options.hasTouch !== false) await assertSameAfterFreezing(screen, player);
      });
      assert.deepEqual(faults, []);
    },
    A_WHOLE_TOUR,
  );
}
