// The worker's entry point is called on the main thread, as Chromium slows down no other.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { required } from "../support/servers.js";
import { LESSONS, exposeMemory, megabytes, ms, percentile, slowDown } from "./figures.js";

const LEVELS = { Captain: 1, Admiral: 2 };
/** By their stored names, with the engine's words for them. */
const SEAS = {
  "five-touching": "10 C5 B4 R3 S3 D2 touching",
  "five-apart": "10 C5 B4 R3 S3 D2 apart",
  "ten-touching": "10 A4 B3 C3 D2 E2 F2 G1 H1 I1 J1 touching",
  "ten-apart": "10 A4 B3 C3 D2 E2 F2 G1 H1 I1 J1 apart",
  "three-touching": "7 A4 B3 C2 touching",
  "three-apart": "7 A4 B3 C2 apart",
};
const CLASSIC = "five-touching";

// Jobs as postcard encodes them: see src/app/job.rs.
const text = (words) => [words.length, ...Buffer.from(words)];
const chart = (sea, position) => [...text(`${sea}-again`), ...text(position)];
const chancesJob = (sea, position) => [1, 1, ...chart(sea, position)];
const shotJob = ({ level, lessons = [], sea = CLASSIC }, position, seed) => [
  0,
  level,
  lessons.length,
  ...lessons.flat(),
  ...chart(sea, position),
  1,
  seed % 128,
];

function think({ page }, job) {
  return page.evaluate(async (bytes) => {
    const start = performance.now();
    // eslint-disable-next-line no-undef
    const [, , square] = await wasm_bindgen.think(Uint8Array.from(bytes));
    return { square, time: performance.now() - start };
  }, job);
}

function uniformFleets(count, sea = CLASSIC) {
  const input = `seed 1\nrules ${SEAS[sea]}\n${"place\n".repeat(count)}`;
  const answers = execFileSync(required("ENGINE"), { input, encoding: "utf8" });
  return answers.trim().split("\n").slice(2);
}

/** Fires where `shoot` says until the fleet is sunk, and returns the position before each shot. */
async function play(drawing, shoot) {
  const fleet = [...drawing];
  const marks = fleet.map((mark) => (mark === "/" ? mark : "."));
  const rowLength = fleet.indexOf("/") + 1;
  const positions = [];
  while (fleet.some((ship, at) => ship !== "." && marks[at] !== ship)) {
    positions.push(marks.join(""));
    const index = await shoot(positions.at(-1));
    const square = Math.floor(index / 10) * rowLength + (index % 10);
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
    const captain = async (position) => (await think(me, shotJob({ level: LEVELS.Captain }, position, game))).square;
    for (const position of await play(fleet, game % 2 ? captain : () => (shots++ * 37) % 100)) {
      native.push(await quickestOfFive(() => natively(position)));
      browser.push(await quickestOfFive(async () => (await think(me, chancesJob(CLASSIC, position))).time));
    }
  }
  engine.stdin.end();
  const [there, here] = [native, browser].map((times) => percentile(times, 100));
  console.log(`  the slowest of ${native.length} counts: ${ms(there)} natively, ${ms(here)} in Chromium`);
}

const pace = (times) => `99 in 100 within ${ms(percentile(times, 99))}, the slowest ${ms(percentile(times, 100))}`;

/** Prints the length of the games and the time of a shot, and returns the positions that came up. */
async function measure(me, name, shooter, games) {
  const [played, times] = [[], []];
  for (const [game, fleet] of uniformFleets(games, shooter.sea).entries()) {
    const shoot = async (position) => {
      const { square, time } = await think(me, shotJob(shooter, position, game));
      times.push(time);
      return square;
    };
    played.push(await play(fleet, shoot));
  }
  const mean = times.length / games;
  const error = Math.hypot(...played.map(({ length }) => length - mean)) / games;
  console.log(`  ${name}: ${mean.toFixed(2)} ± ${error.toFixed(2)} shots; ${pace(times)}`);
  return played.flat();
}

async function printMemory({ page }) {
  console.log(`  WebAssembly memory: ${megabytes(await page.evaluate(() => window.wasmMemory.buffer.byteLength))}`);
}

export async function shooting({ visit }) {
  const me = await visit({ setUp: exposeMemory });
  for (const [name, level] of Object.entries(LEVELS)) await measure(me, name, { level }, 1000);
  await slowDown(me, 4);
  const misled = { level: LEVELS.Admiral, lessons: LESSONS };
  await measure(me, "Admiral, with 30 misleading lessons and the CPU slowed four times", misled, 50);
  await printMemory(me);
}

export async function houseRules({ visit }) {
  const me = await visit({ setUp: exposeMemory });
  await slowDown(me, 4);
  for (const sea of Object.keys(SEAS).filter((sea) => sea !== CLASSIC)) {
    const positions = await measure(me, `Admiral, ${sea}, slowed four times`, { level: LEVELS.Admiral, sea }, 10);
    const times = [];
    for (const position of positions) times.push((await think(me, chancesJob(sea, position))).time);
    console.log(`    the review's chances in those ${times.length} positions: ${pace(times)}`);
  }
  await printMemory(me);
}
