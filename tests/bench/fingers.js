// Playing at a person's pace with bare touches. The tests' helpers run scripts that would count as the page's work.
import { setTimeout as sleep } from "node:timers/promises";

const BETWEEN_TAPS_MS = 250;
const TO_CHOOSE_MS = 550;

/** Runs in the page. */
function whenThere(selector) {
  return new Promise((resolve) => {
    const look = () => document.querySelector(selector) && (observer.disconnect(), resolve());
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
    look();
  });
}

/** Returns the function that fires at some squares in turn, until the game ends. It serves either release. */
export async function fingersAt({ page }) {
  const sea = await page.locator(".radar .sea").boundingBox();
  const spotOf = (square) => {
    const [column, row] = [square.charCodeAt(0) - "A".charCodeAt(0), Number(square.slice(1)) - 1];
    return [sea.x + ((column + 0.5) * sea.width) / 10, sea.y + ((row + 0.5) * sea.height) / 10];
  };
  return async (squares) => {
    for (const square of squares) {
      await page.evaluate(whenThere, ".status.active, .card");
      await sleep(TO_CHOOSE_MS);
      if (await page.evaluate(() => document.querySelector(".card") !== null)) return;
      await page.touchscreen.tap(...spotOf(square));
      await sleep(BETWEEN_TAPS_MS);
      await page.touchscreen.tap(...spotOf(square));
      await sleep(BETWEEN_TAPS_MS);
    }
  };
}
