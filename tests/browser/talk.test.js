// A room's chat and reactions beside a match.
import assert from "node:assert/strict";
import { MOUSE, suite } from "../support/chromium.js";
import { deploy, invite, say, startMatch } from "../support/room.js";
import { until } from "../support/wait.js";

const test = suite();
const DESKTOP = { ...MOUSE, viewport: { width: 1366, height: 768 } };

const boxOf = (me, selector) => me.page.locator(selector).boundingBox();

async function assertNoBoardIsCovered(me) {
  const talk = await boxOf(me, ".talk");
  for (const board of [await boxOf(me, ".radar"), await boxOf(me, ".own")]) {
    assert.ok(board.width > 80 && (board.y + board.height <= talk.y || board.x + board.width <= talk.x));
  }
}

test("the chat is a drawer on a phone and a column on a desktop, and covers no board", async ({ visit }) => {
  const phone = await visit();
  const desktop = await visit({ ...DESKTOP, url: await invite(phone) });
  await startMatch(phone, desktop);
  await phone.press("Good shot!");
  await until("the reaction", async () => (await desktop.text(".bubbles")).includes("Good shot!"));
  await say(desktop, "Tocca a te");
  await until("the mark", () => phone.count(".chat-switch .unread"));
  await phone.press("Chat");
  assert.match(await phone.text(".chat"), /Tocca a te/);
  for (const player of [phone, desktop]) await assertNoBoardIsCovered(player);

  // Some browsers shrink the page to what the keyboard leaves of the screen.
  await phone.page.locator(".writing input").focus();
  await phone.page.setViewportSize({ width: 390, height: 440 });
  await say(phone, "Eccomi");
  for (const part of [".writing input", ".chat .remark:last-child"]) {
    const { y, height } = await boxOf(phone, part);
    assert.ok(y >= 0 && y + height <= 440, part);
  }
  await desktop.sees("Eccomi");
});

test("a draft, its keys and a place in the chat outlast a new line and a match that starts", async ({ visit }) => {
  const host = await visit(DESKTOP);
  const guest = await visit({ ...DESKTOP, url: await invite(host) });
  await host.press("Play with friends");
  for (let line = 0; line < 5; line++) await say(host, `${line} ${"parole ".repeat(25)}`);
  await until("the lines", async () => (await guest.count(".chat .remark")) === 5);
  const chat = guest.page.locator(".chat");
  const scrolled = () => chat.evaluate((log) => log.scrollTop);
  assert.ok((await scrolled()) > 0);

  await guest.press("Ready");
  await chat.evaluate((log) => new Promise((done) => ((log.onscroll = () => done()), log.scrollTo(0, 0))));
  const field = guest.page.locator(".writing input");
  await field.pressSequentially("Un atti");
  await say(host, "Si comincia");
  await host.press("Switch to 1 v 1");
  await until("the match", () => guest.count(".placing"));
  const ships = await guest.ownShips();
  await guest.page.keyboard.type("mo, per favore");
  assert.deepEqual([await field.inputValue(), await scrolled()], ["Un attimo, per favore", 0]);
  assert.deepEqual(await guest.ownShips(), ships);

  await deploy(host, guest);
  await guest.press("Daily challenge");
  await guest.press("Play with friends");
  assert.equal(await field.inputValue(), "Un attimo, per favore");
});
