// Taking screenshots, and putting them together.
import { MOUSE } from "../support/chromium.js";

export const DEVICES = {
  phone: { viewport: { width: 390, height: 844 } },
  desktop: { viewport: { width: 1440, height: 900 }, ...MOUSE },
};

/** As an `img` element. */
export async function photograph({ page }) {
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** Without a height, the picture is as tall as its contents. */
export async function draw(browser, path, { width, height }, html) {
  const page = await browser.newPage({ viewport: { width, height: height ?? 100 } });
  await page.setContent(html);
  await page.screenshot({ path, omitBackground: true, fullPage: !height });
  await page.close();
}

/** Each photo has a `caption` and an `image`. */
export function contactSheet(browser, path, photos, { columns, width = 2000 }) {
  const style = `<style>
    body { display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 12px; margin: 0; padding: 12px;
      background: #5b636b; color: #fff; font: 16px system-ui }
    img { display: block; width: 100%; border-radius: 10px }
  </style>`;
  const figures = photos.map(({ caption, image }) => `<div>${caption}${image}</div>`);
  return draw(browser, path, { width }, style + figures.join(""));
}
