// A tap acts on what the finger was aimed at. These taps carry their own time, so a slow machine changes nothing.
import assert from "node:assert/strict";
import { suite } from "../support/chromium.js";
import { fixture } from "../support/fixtures.js";
import { deploy, finish, invite } from "../support/room.js";
import { until } from "../support/wait.js";

const test = suite();
const SHORT_PHONE = { viewport: { width: 390, height: 720 } };
/** A slow double tap, or a quick reaction. */
const GAP_MS = 350;

const SOUND_ON = ".setting:first-child [aria-checked=true]";

const button = (me, name, within = "body") => me.page.locator(within).getByRole("button", { name, exact: true });
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const holds = (box, { x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

async function settledBox(me, locator) {
  await locator.waitFor();
  await me.settled();
  return locator.boundingBox();
}

/** Does `cause`, and returns the moment at which the number of `selector`'s matches then changed. */
async function momentOf(me, selector, cause) {
  await me.page.evaluate((wanted) => {
    const count = () => document.querySelectorAll(wanted).length;
    const before = count();
    window.changedAt = undefined;
    const observer = new MutationObserver(() => {
      if (count() === before) return;
      window.changedAt = Date.now();
      observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  }, selector);
  await cause();
  return (await me.page.waitForFunction(() => window.changedAt)).jsonValue();
}

async function doubleTap(me, point, changing) {
  await me.touchAt(point, (await momentOf(me, changing, () => me.touchAt(point))) + GAP_MS);
}

/** From now on, `window.hasWaited` tells whether a square far from every button was ever held back. */
function noteRadarWaiting(me) {
  return me.page.evaluate(() => {
    window.hasWaited = false;
    const note = () => (window.hasWaited ||= Boolean(document.querySelector(".radar [data-square=E9][data-settling]")));
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["data-settling"] });
  });
}

async function closeByBack(me) {
  await me.page.locator("dialog[open]").waitFor();
  await me.page.goBack();
  await until("the sheet to close", async () => !(await me.count("dialog[open]")));
  await me.settled();
}

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`a double tap does not go through a sheet that opens or closes (motion: ${reducedMotion})`, async ({
    visit,
  }) => {
    const me = await visit({ ...SHORT_PHONE, reducedMotion });
    await me.fireAll(["A1"]);
    await doubleTap(me, centre(await settledBox(me, button(me, "Menu"))), "dialog[open]");
    assert.equal(await me.count("dialog[open]"), 1);

    await me.press("New game");
    const play = await settledBox(me, button(me, "Play", "dialog"));
    // Over the third of the four tabs.
    const point = { x: play.x + play.width / 5, y: centre(play).y };
    await doubleTap(me, point, "dialog[open]");
    assert.deepEqual([await me.shotsOn(), await me.text("nav [aria-current]")], [0, "Game"]);
    assert.ok(holds(await settledBox(me, button(me, "Play with friends")), point), "nothing lay under the button");
    await me.touchAt(point);
    await me.sees("Private room");
  });

  test(`taps that hurry the AI's last shots leave the result up (motion: ${reducedMotion})`, async ({ visit }) => {
    const [scout, lost] = [await visit(), JSON.parse(await fixture("ai/admiral.json"))];
    await scout.store("solo", lost);
    await scout.reload();
    const { x, y, width } = await settledBox(scout, button(scout, "New game"));
    // The button's top edge, which a card that slides up reaches last.
    const point = { x: x + width / 2, y: y + 4 };
    const me = await visit({ reducedMotion });
    await me.store("solo", { ...lost, squares: [] });
    await me.reload();
    const appeared = await momentOf(me, ".card", () => me.lose());
    // With motion, these come before the card shows, while it slides in, and twice when it is at rest.
    for (const after of [150, 600, 1050, 1200, 1500, 1900]) await me.touchAt(point, appeared + after);
    assert.deepEqual(await me.page.locator(".card h2").allInnerTexts(), ["Defeat"]);
    await me.settled();
    await me.touchAt(point);
    await me.sees("Your turn");
  });
}

test("a double tap confirms no unseen fleet, and no button slides under Rematch", async ({ visit }) => {
  const host = await visit(SHORT_PHONE);
  const guest = await visit({ ...SHORT_PHONE, url: await invite(host) });
  const doubleTapOverConfirm = async (me, name) => {
    const { x, y, width, height } = await settledBox(me, button(me, name, "main"));
    const point = { x: x + width - 30, y: y + height - 8 };
    await doubleTap(me, point, ".placing");
    assert.equal(await me.count(".placing"), 1);
    assert.ok(holds(await settledBox(me, button(me, "Confirm")), point), "Confirm is not under the finger");
    await deploy(host, guest);
    await finish([host, guest]);
  };
  await guest.press("Ready");
  await doubleTapOverConfirm(host, "Switch to 1 v 1");
  await host.press("Rematch");
  await guest.sees("wants a rematch");
  await doubleTapOverConfirm(guest, "Rematch");

  const point = centre(await settledBox(host, button(host, "Rematch")));
  const left = await momentOf(host, ".card [aria-pressed]", () => guest.page.close());
  await host.touchAt(point, left + GAP_MS);
  assert.equal(await host.count(".card .seal"), 1);
  assert.ok(holds(await settledBox(host, button(host, "Room")), point), "no button slid under the finger");
});

test("a double tap moves a ship without turning it, and flips a switch once", async ({ visit }) => {
  const me = await visit();
  await me.dealInRows();
  await me.press("Reposition fleet");
  await me.press("Destroyer");
  const [x, y] = await me.centreOf("G6", "own");
  await doubleTap(me, { x, y }, ".grip[data-square=G6]");
  await me.sees("Across from G6");
  await me.press("Menu");
  await doubleTap(me, centre(await settledBox(me, me.page.getByRole("switch").first())), SOUND_ON);
  assert.equal(await me.count(SOUND_ON), 1);
});

test("firing never waits, from the first screen on and straight after a sheet", async ({ visit }) => {
  const me = await visit();
  const ships = await me.enemyShips();
  const boxes = await Promise.all(ships.map((square) => me.square(square).boundingBox()));
  const volley = async (some) => {
    for (const { x, y } of some.map(centre)) for (let tap = 0; tap < 2; tap++) await me.page.touchscreen.tap(x, y);
  };
  await volley(boxes.slice(0, 8));
  await me.press("Menu");
  const close = centre(await button(me, "Close").boundingBox());
  const distance = (box) => Math.hypot(centre(box).x - close.x, centre(box).y - close.y);
  const [farthest, ...rest] = boxes.slice(8).sort((one, other) => distance(other) - distance(one));
  await me.press("Close");
  await volley([farthest]);
  await me.settled();
  await volley(rest);
  await me.sees("Victory!");
});

test("on a slow phone, which draws in steps, a sheet stays open and the radar does not wait", async ({ visit }) => {
  const me = await visit();
  await me.press("Reposition fleet");
  const session = await me.page.context().newCDPSession(me.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await noteRadarWaiting(me);
  await me.press("Confirm");
  await me.settled();
  await doubleTap(me, centre(await settledBox(me, button(me, "Menu"))), "dialog[open]");
  await me.settled();
  assert.equal(await me.count("dialog[open]"), 1);
  await closeByBack(me);
  assert.equal(await me.page.evaluate(() => window.hasWaited), false);
});

test("Back straight after a tap does not make the radar wait, however slowly it is answered", async ({ visit }) => {
  const me = await visit();
  await noteRadarWaiting(me);
  await me.page.evaluate(() =>
    addEventListener("popstate", () => {
      for (const busyUntil = performance.now() + 600; performance.now() < busyUntil;);
    }),
  );
  await me.press("Menu");
  await closeByBack(me);
  assert.equal(await me.page.evaluate(() => window.hasWaited), false);
});

test("steady taps page through the calendar, and get through to a button in the end", async ({ visit }) => {
  const me = await visit({ prepare: (context) => context.clock.setSystemTime("2027-09-15T12:00Z") });
  await me.press("Daily challenge");
  await me.openChoice();
  const arrow = centre(await settledBox(me, button(me, "Previous month")));
  for (let tap = 0; tap < 8; tap++) await me.touchAt(arrow);
  assert.equal(await me.text(".month h3"), "January 2027");

  const other = await visit();
  await other.press("Menu");
  const point = centre(await settledBox(other, other.page.getByRole("switch").first()));
  const flipped = await momentOf(other, SOUND_ON, () => other.touchAt(point));
  for (let tap = 1; await other.count(SOUND_ON); tap++) {
    assert.ok(tap < 20, "the switch never takes a tap");
    await other.touchAt(point, flipped + tap * GAP_MS);
  }
});
