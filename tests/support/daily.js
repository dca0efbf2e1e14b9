// Any date's fleet, drawn here a second time from its definition, so that a test can play on any day.
import { createCipheriv } from "node:crypto";
import { squaresOf } from "./squares.js";

const DAY_MS = 86_400_000;
const LENGTHS = [5, 4, 3, 3, 2];
const LARGEST_WORD = 2 ** 32 - 1;

/** See src/game/dice.rs. */
function diceOf(challenge) {
  const key = Buffer.alloc(32);
  key.write("bn-daily");
  key.writeUInt32LE(challenge, 8);
  const stream = createCipheriv("chacha20", key, Buffer.alloc(16));
  return (bound) => {
    for (;;) {
      const word = stream.update(Buffer.alloc(4)).readUInt32LE();
      if (word < LARGEST_WORD - (LARGEST_WORD % bound)) return word % bound;
    }
  };
}

/** As a save holds it. */
function randomShip(length, below) {
  const perLane = 11 - length;
  const number = below(20 * perLane);
  const [lane, offset] = [Math.floor(number / perLane) % 10, number % perLane];
  return number < 10 * perLane ? lane * 10 + offset : 100 + offset * 10 + lane;
}

/** The squares of a date's fleet, ship by ship. */
export function dailyShips(date) {
  const below = diceOf((Date.parse(date) - Date.parse("2026-12-01")) / DAY_MS + 1);
  for (;;) {
    const squares = squaresOf(LENGTHS.map((length) => randomShip(length, below)));
    if (new Set(squares).size === squares.length) return squares;
  }
}
