// The icons, the link preview and the README's picture.
import { readFile } from "node:fs/promises";
import { holdableTimers, inStoppedTime } from "../support/stills.js";
import { arrive, dealTheGame } from "../support/tour.js";
import { draw, photograph } from "./drawing.js";

const SHOTS = ["C3", "H6", "B6", "B7", "B8", "B9", "G10", "J2", "D8", "E5", "F5"];
const SIDE_BY_SIDE = `<style>
  body { display: flex; gap: 20px; height: 100vh; margin: 0; align-items: center; justify-content: center }
  img { height: 100%; border-radius: 20px; outline: 1px solid #8888; outline-offset: -1px }
</style>`;
const PREVIEW = `<style>
  body { gap: 56px; background: radial-gradient(circle at 75% 50%, #10385e, #07131f 65%) }
  div { width: 500px; color: #eef4fa; font: 34px/1.3 system-ui }
  h1 { margin: 0; font: 700 100px/1.05 Georgia, "Noto Serif", serif }
  p { margin-bottom: 0; color: #ffc94d }
  img { height: 540px; outline: 0; box-shadow: 0 20px 60px #000a }
</style>
<div><h1>Battaglia navale</h1><p>Contro il computer, nella sfida del giorno o con un amico.</p></div>`;

export async function showcase({ browser, visit }) {
  // Phones cut an icon to their own shape, so it is drawn to its corners.
  const icon = (await readFile("web/static/icon.svg", "utf8")).replace(' rx="20"', "");
  for (const size of [180, 192, 512]) {
    await draw(browser, `web/static/icon-${size}.png`, { width: size, height: size }, SIDE_BY_SIDE + icon);
  }

  const phones = [await aiming(visit), await victory(visit), await review(visit)];
  await draw(browser, "docs/screenshot.png", { width: 1210, height: 844 }, SIDE_BY_SIDE + phones.join(""));
  const preview = SIDE_BY_SIDE + PREVIEW + (await blast(visit));
  await draw(browser, "web/static/preview.png", { width: 1200, height: 630 }, preview);
}

async function midGame(visit, options) {
  const me = await arrive(visit, { locale: "it-IT", deviceScaleFactor: 2, colorScheme: "dark", ...options });
  await dealTheGame(me);
  await me.fireAll(SHOTS);
  return me;
}

async function won(visit, options) {
  const me = await midGame(visit, options);
  await me.fireAll(["I8", "A2", ...(await me.enemyShips()).filter((square) => !SHOTS.includes(square))]);
  await me.skillAndLuck();
  return me;
}

async function aiming(visit) {
  const me = await midGame(visit);
  await me.tap("G5");
  await me.page.locator(".log li:first-child", { hasText: SHOTS.at(-1) }).waitFor();
  return photograph(me);
}

async function victory(visit) {
  return photograph(await won(visit, { colorScheme: "light" }));
}

async function review(visit) {
  const me = await won(visit);
  await me.press("Review");
  await me.reviewFilledIn();
  await me.page.getByRole("slider").fill("9");
  await me.page.evaluate(() => document.activeElement.blur());
  return photograph(me);
}

/** The radar alone, as a shell bursts on it. */
async function blast(visit) {
  const me = await midGame(visit, { reducedMotion: "no-preference", setUp: holdableTimers });
  await me.fireAll(["D1", "E1"]);
  let image;
  await inStoppedTime(
    me,
    () => me.fire("I4"),
    async (showAt) => {
      await showAt(270);
      image = await photograph({ page: me.page.locator(".radar .sea") });
    },
  );
  return image;
}
