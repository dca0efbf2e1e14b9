// A strip of frames for each staged moment: the shot, the sinking and the end, given and taken.
import { join } from "node:path";
import { SQUARES } from "../support/squares.js";
import { holdableTimers, inStoppedTime } from "../support/stills.js";
import { arrive, dealTheGame } from "../support/tour.js";
import { DEVICES, contactSheet, photograph } from "./drawing.js";

/** The moments of each strip's frames, in milliseconds. */
const SHOT = [70, 140, 240, 330, 490];
const SINKING = [140, 280, 480, 800, 1500];
const END = [280, 800, 1150, 1330, 1700];

export async function moments({ browser, visit, folder }) {
  for (const [device, options] of Object.entries(DEVICES)) {
    const staged = { colorScheme: "dark", locale: "it-IT", reducedMotion: "no-preference", setUp: holdableTimers };
    const me = await arrive(visit, { ...options, ...staged });
    const strips = { shot: [], sinking: [], end: [] };
    const film = (strip, name, times, cause) =>
      inStoppedTime(me, cause, async (showAt) => {
        for (const ms of times) {
          await showAt(ms);
          strips[strip].push({ caption: `${name}, ${ms} ms`, image: await photograph(me) });
        }
      });
    await dealTheGame(me);
    await filmVictory(me, film);
    await dealTheGame(me);
    await filmDefeat(me, film);
    for (const [strip, photos] of Object.entries(strips)) {
      await contactSheet(browser, join(folder, `${device}-${strip}.png`), photos, { columns: SHOT.length });
    }
    await me.page.context().close();
  }
}

async function filmVictory(me, film) {
  await film("shot", "a miss", SHOT, () => me.fire("H7"));
  await me.hurry();
  await film("shot", "a hit", SHOT, () => me.fire("E5"));
  await me.fire("F5");
  await film("sinking", "a kill", SINKING, () => me.fire("G5"));
  const [last, ...others] = (await me.enemyShips()).filter((square) => !["E5", "F5", "G5"].includes(square));
  await me.fireAll(others);
  await film("end", "a victory", END, () => me.fire(last));
}

/** The Captain's shots are fixed by its seed, so the game is played once to learn them, and then shot by shot. */
async function filmDefeat(me, film) {
  const own = await me.ownShips();
  await me.lose();
  const lost = await me.saved();
  await me.page.addInitScript(() => (window.isHeld = true));
  const takeShot = async (count, ...strip) => {
    await dealTheGame(me, lost.squares.slice(0, count));
    await film(...strip, () => me.click(me.page.locator(".status")));
  };
  const hits = captainsHits(lost.squares, own);
  await takeShot(hits[1], "shot", "a hit taken", SHOT);
  await takeShot(hits.at(-1), "end", "a defeat", END);
  await takeShot(await firstLoss(me, lost, hits), "sinking", "a loss", SINKING);
}

/** The places of its hits among all the shots, in a game where the player hit nothing. */
function captainsHits(squares, ownShips) {
  const hits = [];
  let isCaptains = false;
  for (const [place, index] of squares.entries()) {
    const isHit = isCaptains && ownShips.includes(SQUARES[index]);
    if (isHit) hits.push(place);
    else isCaptains = !isCaptains;
  }
  return hits;
}

async function firstLoss(me, lost, hits) {
  for (const place of hits) {
    await dealTheGame(me, lost.squares.slice(0, place + 1));
    if (await me.count(".own .sunk")) return place;
  }
}
