// Each preset, played to its end in the built page.
import assert from "node:assert/strict";
import { MOUSE, suite } from "../support/chromium.js";
import { until } from "../support/wait.js";

const test = suite();
const PRESETS = [
  { name: "Classic", label: "Classic rules", squares: 100, ships: 5, says: "Ships may touch" },
  { name: "Pen and paper", squares: 100, ships: 5, says: "Ships never touch" },
  { name: "Ten ships", squares: 100, ships: 10, says: "4 × Patrol boat" },
  { name: "Salvo", squares: 100, ships: 5, says: "a shot for each of your ships afloat" },
  { name: "Blitz", squares: 49, ships: 3, says: "3 ships on a grid of 7×7" },
];

for (const { name, label = name, squares, ships, says } of PRESETS) {
  test(`${name} is played against the Admiral, reloaded, reviewed and linked`, async ({ visit }) => {
    const me = await visit();
    await me.chooseLevel("Admiral", name);
    assert.equal((await me.labels()).length, squares);
    assert.equal(await me.count(".own .berth"), ships);
    await me.press("Rules");
    await me.sees(says);
    await me.press("Close");

    const enemy = await me.enemyShips();
    await me.takeTurn((await me.unknown()).filter((square) => !enemy.includes(square)));
    await me.hurry();
    const [radar, own] = [await me.labels(), await me.labels("own")];
    assert.ok((await me.shotsOn("own")) > 0);
    await me.reload();
    assert.deepEqual([await me.labels(), await me.labels("own")], [radar, own]);
    assert.equal(await me.text("button.who small"), label);

    await me.playOut();
    const sentence = await me.skillAndLuck();
    await me.press("Review");
    await me.reviewFilledIn();
    const viewer = await visit({ url: me.page.url() });
    await viewer.reviewFilledIn();
    await viewer.sees(sentence);
    assert.equal((await viewer.labels()).length, squares);
  });
}

test("a salvo is chosen, changed and fired by keyboard, and a screen reader is told of each step", async ({
  visit,
}) => {
  const me = await visit(MOUSE);
  await me.chooseLevel("Salvo");
  const said = () => me.page.locator(".status").textContent();
  const fire = me.page.getByRole("button", { name: "Fire", exact: true });
  await me.square("A1").focus();
  for (const key of ["Enter", "ArrowRight", "Space", "Space"]) await me.key(key);
  assert.match(await said(), /B1 taken back.*4 more squares to choose/s);
  assert.equal(await fire.getAttribute("aria-disabled"), "true");
  await me.key("f");
  assert.match(await said(), /First choose 4 more squares/);

  for (let more = 4; more > 0; more--) for (const key of ["ArrowDown", "Enter"]) await me.key(key);
  await me.page.getByRole("img", { name: "Squares chosen: 5 of 5" }).waitFor();
  assert.equal(await fire.getAttribute("aria-disabled"), "false");
  await me.key("f");
  assert.match(await said(), /Your salvo: .* at A1; .* at B2; .* at B3; .* at B4; .* at B5\./s);
  await until("the answering salvo", async () => /Captain’s salvo/.test(await said()));
  assert.equal(await me.page.evaluate(() => document.activeElement.dataset.square), "B5");
});

test("on the small grid neither the keys nor a drag leave it", async ({ visit }) => {
  const me = await visit(MOUSE);
  await me.square("J10").focus();
  await me.key("End");
  await me.chooseLevel("Blitz");
  await me.page.locator(".radar [tabindex='0']").focus();
  for (const key of ["End", "PageDown", "ArrowRight", "ArrowDown"]) await me.key(key);
  assert.equal(await me.page.evaluate(() => document.activeElement.dataset.square), "G7");

  const game = await me.saved();
  await me.store("solo", { ...game, fleets: [[0, 20, 40], game.fleets[1]] });
  await me.reload();
  await me.press("Reposition fleet");
  await me.drag("A5", "G7");
  assert.deepEqual((await me.ownShips()).slice(-2), ["F7", "G7"]);
});

test("custom rules are played by two here, whom nothing shows a fleet", async ({ visit }) => {
  const me = await visit();
  await me.chooseLevel("Two players here", "Custom rules", "3 ships, 7×7", "Apart", "One shot each");
  for (let placer = 0; placer < 2; placer++) {
    await me.press("I’m ready");
    assert.ok((await me.count(".own .denied")) > 0);
    const dealt = await me.ownShips();
    for (const button of ["Shuffle", "Turn all", "Mirror"]) await me.press(button);
    assert.notDeepEqual(await me.ownShips(), dealt);
    assert.equal(await me.page.getByRole("button", { name: "Same as last time" }).count(), 0);
    await me.press("Confirm");
  }
  assert.equal(await me.text("button.who small"), "7×7, apart, in turn");
  await me.fire((await me.enemyShips("two-here"))[0]);
  await me.page.getByRole("grid", { name: "Player 2’s radar" }).waitFor();
  assert.equal(await me.count(".sea .berth"), 0);
});

test("the rules sheet leads to other rules", async ({ visit }) => {
  const me = await visit();
  for (const button of ["Rules", "Play by other rules", "Pen and paper", "Play", "Rules"]) await me.press(button);
  await me.sees("Ships never touch");
});
