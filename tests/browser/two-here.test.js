import assert from "node:assert/strict";
import { NETWORK_ERRORS, suite } from "../support/chromium.js";
import { waterOf } from "../support/squares.js";

const test = suite();

/** Types a name and goes straight for the button, as a person does. Returns where the ships lie. */
async function place(pair, name) {
  if (name) await pair.page.getByLabel("Your name").fill(name);
  assert.equal(await pair.count(".board"), 0);
  await pair.press("I’m ready");
  await pair.press("Shuffle");
  const ships = await pair.ownShips();
  await pair.tap(ships.at(-1), "own");
  await pair.press("Confirm");
  return ships;
}

async function assertNothingAfloat(pair) {
  assert.equal(await pair.count(".sea .afloat"), 0);
  // The keyboard's place must not have stayed on the ship that was touched last.
  assert.equal(await pair.page.locator(".own [tabindex='0']").getAttribute("data-square"), "A1");
  const spoken = [...(await pair.labels("radar")), ...(await pair.labels("own"))];
  const namesAShip = (label) => /Carrier|Battleship|Cruiser|Submarine|Destroyer/.test(label) && !/sunk/.test(label);
  assert.deepEqual(spoken.filter(namesAShip), []);
}

test(
  "two players finish a game with no network, review it and change ends",
  async ({ visit }) => {
    const pair = await visit();
    await pair.installed();
    await pair.page.context().setOffline(true);
    await pair.reload();
    await pair.press("Play with friends");
    await pair.page.getByRole("button", { name: "Two players here" }).waitFor();
    await pair.press("Two players here");
    const annas = await place(pair, "Anna");
    const lucas = await place(pair, "<i>Luca");

    await pair.sees("Anna to fire");
    await assertNothingAfloat(pair);
    const water = waterOf(lucas)[0];
    await pair.tap(water);
    await pair.tap(water);
    await pair.page.getByRole("grid", { name: "<i>Luca’s radar" }).waitFor();
    await pair.fireAll(annas.slice(0, 8));
    await pair.reload();
    await assertNothingAfloat(pair);
    await pair.fireAll(annas.slice(8));
    await pair.sees("Anna 0 – 1 <i>Luca");
    await assertNothingAfloat(pair);

    await pair.press("Review");
    await pair.reviewFilledIn();
    await pair.press("Back to the game");
    await pair.press("Rematch");
    assert.equal(await pair.text(".curtain h2"), "<i>Luca");
    await pair.fromMenu("Record");
    await pair.sees("<i>Luca beat Anna");
  },
  { expected: NETWORK_ERRORS },
);

test("neither a reload nor Back and Forward lifts a curtain", async ({ visit, url }) => {
  const pair = await visit({ url: `${url}#two` });
  await place(pair);
  await pair.press("I’m ready");
  const ships = await pair.ownShips();
  const leaveAndReturn = async () => {
    await pair.press("Daily challenge");
    await pair.page.goBack();
  };
  for (const interrupt of [() => pair.reload(), leaveAndReturn]) {
    await interrupt();
    await pair.page.locator(".curtain").waitFor();
    assert.deepEqual([await pair.text(".curtain h2"), await pair.count(".board")], ["Player 2", 0]);
    await pair.press("I’m ready");
    assert.deepEqual(await pair.ownShips(), ships);
  }
});
