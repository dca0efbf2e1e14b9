// Four people, each with a Chromium process of their own, hold a tournament over real WebRTC.
import assert from "node:assert/strict";
import { suite } from "../support/chromium.js";
import { deploy, play, rename, say } from "../support/room.js";
import { until } from "../support/wait.js";

const test = suite();
const NAMES = ["Manta", "Orca", "Delfino", "Foca"];

async function gather(visit) {
  const opener = await visit({ ownProcess: true });
  await opener.press("Play with friends");
  const link = await opener.page.locator("textarea").inputValue();
  const people = [opener];
  while (people.length < NAMES.length) people.push(await visit({ ownProcess: true, url: link }));
  for (const [at, person] of people.entries()) await rename(Object.assign(person, { name: NAMES[at] }), NAMES[at]);
  for (const person of people) await until("everyone", async () => (await person.count(".people .person")) === 3);
  return { people, link };
}

/** Whom the page offers as the next opponent. */
async function opponentOf(person, people) {
  const row = person.page.locator(".person", { has: person.page.getByRole("button", { name: "Play", exact: true }) });
  const title = await row.locator("strong").innerText();
  return people.find(({ name }) => title.endsWith(name));
}

async function begin(pair) {
  for (const player of pair) await player.press("Play");
  await deploy(...pair);
}

/** Whoever comes first in `NAMES` wins, as the other fires only at water. */
async function playOut(pair) {
  const [winner, loser] = pair.toSorted((one, other) => NAMES.indexOf(one.name) - NAMES.indexOf(other.name));
  const ships = await winner.ownShips();
  loser.plan = (await loser.unknown()).filter((square) => !ships.includes(square));
  await play(pair);
  for (const player of pair) await player.sees("Verified game");
  assert.equal(await winner.text(".card h2"), "Victory!");
}

/** The table's rows, with each page's "You" under its own name. */
async function standings(person) {
  const rows = Object.entries(await person.figures()).slice(1);
  return rows.map(([heading, figures]) => [heading.replace("You", person.name), ...figures].join(" "));
}

test(
  "a tournament of four has two matches at once, and outlives its opener",
  async ({ visit }) => {
    const { people, link } = await gather(visit);
    const [opener, ...stayers] = people;
    await opener.click(opener.page.locator(".terms"));
    for (const button of ["Blitz", "Done", "Start a tournament", "Start"]) await opener.press(button);
    for (const person of people) await person.sees("round 1 of 3");

    const abandoned = await opponentOf(opener, people);
    const others = stayers.filter((person) => person !== abandoned);
    await Promise.all([begin([opener, abandoned]), begin(others)]);
    await Promise.all([play([opener, abandoned], 3), play(others, 3)]);
    await opener.page.context().close();

    await playOut(others);
    for (const person of others) await person.press("Standings");
    await others[0].reload();
    for (const person of stayers) await person.press("Claim a walkover");
    await abandoned.press("Standings");
    for (let left = 2; left > 0; left--) {
      const pair = [abandoned, await opponentOf(abandoned, people)];
      await begin(pair);
      await playOut(pair);
      for (const player of pair) await player.press("Standings");
    }

    const newcomer = Object.assign(await visit({ ownProcess: true, url: link }), { name: "nobody" });
    for (const person of [...stayers, newcomer]) {
      await person.sees(person === stayers[0] ? "You win the tournament!" : "Orca wins the tournament!");
      assert.deepEqual(await standings(person), [
        "1. Orca 3 0 1",
        "2. Delfino 2 1 1",
        "3. Foca 1 2 1",
        "4. Manta 0 3 0",
      ]);
    }
    for (const person of [newcomer, stayers[2]]) await person.press("Chat");
    await say(newcomer, "Complimenti!");
    await stayers[2].sees("Complimenti!");
  },
  { timeout: 400_000 },
);
