// The worker's entry point is called on the main thread, as Chromium slows down no other.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { required } from "../support/servers.js";
import { SQUARES } from "../support/squares.js";
import { LESSONS, exposeMemory, megabytes, ms, percentile, slowDown } from "./figures.js";

const LEVELS = { Captain: 1, Admiral: 2 };
const rows = (marks) => marks.join("").match(/.{10}/g).join("/");
const text = (position) => [position.length, ...Buffer.from(position)];
// Jobs as postcard encodes them: see src/app/job.rs.
const chancesJob = (position) => [1, 1, ...text(position)];
const shotJob = (level, lessons, position, seed) => [
  0,
  level,
  lessons.length,
  ...lessons.flat(),
  ...text(position),
  seed % 128,
];

function think({ page }, job) {
  return page.evaluate(async (bytes) => {
    const start = performance.now();
    // eslint-disable-next-line no-undef
    const [, square] = await wasm_bindgen.think(Uint8Array.from(bytes));
    return { square, time: performance.now() - start };
  }, job);
}

function uniformFleets(count) {
  const answers = execFileSync(required("ENGINE"), { input: `seed 1\n${"place\n".repeat(count)}`, encoding: "utf8" });
  return answers
    .trim()
    .split("\n")
    .slice(1)
    .map((fleet) => [...fleet.replaceAll("/", "")]);
}

/** Fires where `shoot` says until the fleet is sunk, and returns the position before each shot. */
async function play(fleet, shoot) {
  const [marks, positions] = [SQUARES.map(() => "."), []];
  while (fleet.some((ship, at) => ship !== "." && marks[at] !== ship)) {
    positions.push(rows(marks));
    const square = await shoot(positions.at(-1), marks);
    const ship = [...fleet.keys()].filter((at) => fleet[at] === fleet[square]);
    marks[square] = fleet[square] === "." ? "o" : "x";
    if (ship.every((at) => marks[at] === "x")) for (const at of ship) marks[at] = fleet[square];
  }
  return positions;
}

async function quickestOfFive(timed) {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await timed());
  return Math.min(...times);
}

export async function counting({ visit }) {
  const [me, engine] = [await visit(), spawn(required("ENGINE"))];
  const answers = createInterface(engine.stdout);
  const natively = async (position) => {
    const start = performance.now();
    engine.stdin.write(`count ${position}\n`);
    await once(answers, "line");
    return performance.now() - start;
  };
  const [native, browser] = [[], []];
  for (const [game, fleet] of uniformFleets(10).entries()) {
    // A stride over the grid finishes no ship, which leaves the hardest positions.
    let shots = game;
    const captain = async (position) => (await think(me, shotJob(LEVELS.Captain, [], position, game))).square;
    for (const position of await play(fleet, game % 2 ? captain : () => (shots++ * 37) % 100)) {
      native.push(await quickestOfFive(() => natively(position)));
      browser.push(await quickestOfFive(async () => (await think(me, chancesJob(position))).time));
    }
  }
  engine.stdin.end();
  const [there, here] = [native, browser].map((times) => percentile(times, 100));
  console.log(`  the slowest of ${native.length} counts: ${ms(there)} natively, ${ms(here)} in Chromium`);
}

export async function shooting({ visit }) {
  const me = await visit({ setUp: exposeMemory });
  const measure = async (name, level, lessons, games) => {
    const [lengths, times] = [[], []];
    for (const [game, fleet] of uniformFleets(games).entries()) {
      const shoot = async (position) => {
        const { square, time } = await think(me, shotJob(level, lessons, position, game));
        times.push(time);
        return square;
      };
      lengths.push((await play(fleet, shoot)).length);
    }
    const mean = times.length / games;
    const error = Math.hypot(...lengths.map((length) => length - mean)) / games;
    const pace = `99 in 100 within ${ms(percentile(times, 99))}, the slowest ${ms(percentile(times, 100))}`;
    console.log(`  ${name}: ${mean.toFixed(2)} ± ${error.toFixed(2)} shots; ${pace}`);
  };
  for (const [name, level] of Object.entries(LEVELS)) await measure(name, level, [], 1000);
  await slowDown(me, 4);
  await measure("Admiral, with 30 misleading lessons and the CPU slowed four times", LEVELS.Admiral, LESSONS, 50);
  console.log(`  WebAssembly memory: ${megabytes(await me.page.evaluate(() => window.wasmMemory.buffer.byteLength))}`);
}
