import { fixture } from "../support/fixtures.js";

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];
}

export const ms = (value) => `${value.toFixed(1)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export async function slowDown({ page }, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

/** Runs in the page, before the game: leaves the module's memory where a benchmark can read its size. */
export function exposeMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    // The later parts only import it.
    window.wasmMemory ??= instance.exports.memory;
    return instance;
  };
}

/** Thirty fleets that keep apart and to the rim, which is much for the Admiral to learn. */
export const LESSONS = JSON.parse(await fixture("ai/admiral.json")).lessons;
