// Draws the icons, the link preview and the README's picture from the built page.
import { readFile } from "node:fs/promises";
import { launch, newProfile } from "../support/chromium.js";
import { startServer } from "../support/servers.js";

const [server, browser] = await Promise.all([startServer(), launch()]);
const GAME = {
  fleets: [
    [11, 138, 142, 64, 96],
    [3, 151, 44, 128, 86],
  ],
  seed: 12,
};
const SHOTS = ["C3", "H6", "B6", "B7", "B8", "B9", "G10", "J2", "D8", "E5", "F5"];

async function phone(colorScheme, play) {
  const viewport = { width: 390, height: 760 };
  const me = await (
    await newProfile(browser, { viewport, colorScheme, locale: "it-IT", deviceScaleFactor: 2 })
  ).open(server.url);
  await me.store("solo", { ...(await me.saved()), ...GAME });
  await me.reload();
  await me.fireAll(SHOTS);
  await play(me);
  await me.page.evaluate(() => document.activeElement.blur());
  return `<img src="data:image/png;base64,${(await me.page.screenshot()).toString("base64")}">`;
}

async function win(me) {
  await me.fireAll(["I8", "A2", ...(await me.enemyShips()).filter((square) => !SHOTS.includes(square))]);
}

async function review(me) {
  await win(me);
  await me.press("Rivedi");
  await me.page.getByRole("slider").fill("10");
  await me.reviewFilledIn();
}

async function draw(path, width, height, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>
    body { display: flex; gap: 20px; height: 100vh; margin: 0; align-items: center; justify-content: center }
    img { height: 100%; border-radius: 20px; outline: 1px solid #8888; outline-offset: -1px }
  </style>${body}`);
  await page.screenshot({ path, omitBackground: true });
}

// Phones cut an icon to their own shape, so it is drawn to its corners.
const icon = (await readFile("web/static/icon.svg", "utf8")).replace(' rx="20"', "");
for (const size of [180, 192, 512]) await draw(`web/static/icon-${size}.png`, size, size, icon);

const aiming = await phone("dark", (me) => me.tap("G5"));
await draw("docs/screenshot.png", 1210, 760, aiming + (await phone("light", win)) + (await phone("dark", review)));
const words = `<div style="color: #eaf2fa; width: 600px; font: 34px/1.3 system-ui">
  <h1 style="margin: 0; font: 700 104px/1 Georgia, serif">Battaglia navale</h1>
  <p style="color: #ffc94d">Contro il computer, nella sfida del giorno o con un amico.</p></div>`;
const style =
  "<style>html { background: #081522 } img { width: 460px; height: 630px; object-fit: cover; object-position: 0 20%; outline: 0 }</style>";
await draw("web/static/preview.png", 1200, 630, style + words + aiming);
await Promise.all([browser.close(), server.stop()]);
