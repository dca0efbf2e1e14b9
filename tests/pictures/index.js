// Draws the project's pictures from the built page, and contact sheets of it into the folder that is named first.
// Name parts after it to draw only those.
import { mkdir } from "node:fs/promises";
import { launch, newProfile } from "../support/chromium.js";
import { startServer } from "../support/servers.js";
import { moments } from "./moments.js";
import { screens } from "./screens.js";
import { showcase } from "./showcase.js";

const PARTS = { showcase, screens, moments };
const [folder, ...named] = process.argv.slice(2);
await mkdir(folder, { recursive: true });
const [server, browser] = await Promise.all([startServer(), launch()]);
try {
  const visit = async ({ url = server.url, ...options } = {}) => (await newProfile(browser, options)).open(url);
  for (const name of named.length ? named : Object.keys(PARTS)) await PARTS[name]({ browser, visit, folder });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
console.log(`The contact sheets are in ${folder}`);
