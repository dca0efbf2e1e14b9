// What a hundred games leave in memory.
import { exposeMemory, megabytes } from "./figures.js";

const GAMES = 100;
const MEASURED_AFTER = [10, 50, GAMES];

export async function memory({ visit }) {
  const me = await visit({ setUp: exposeMemory });
  const session = await me.page.context().newCDPSession(me.page);
  await me.chooseLevel("Admiral");
  for (let game = 1; game <= GAMES; game++) {
    await me.win(3);
    await me.press("New game");
    if (!MEASURED_AFTER.includes(game)) continue;
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const wasm = await me.page.evaluate(() => window.wasmMemory.buffer.byteLength);
    console.log(
      `  after ${game} games: ${megabytes(wasm)} of WebAssembly, ${megabytes(usedSize)} of JavaScript, ${nodes} nodes`,
    );
  }
}
