// The page as browsers really present it.
import assert from "node:assert/strict";
import { MOUSE, suite } from "../support/chromium.js";
import { invite, startMatch } from "../support/room.js";
import { until } from "../support/wait.js";

const test = suite();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_1 like Mac OS X) AppleWebKit/605.1.15 Version/16.1 Safari/604.1";
const FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0";

/** As Chrome does it, but with no regard for `translate="no"`. */
function translate() {
  document.body.normalize();
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentNode }) => parentNode.nodeName !== "FONT")) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
  }
}

test("the page asks not to be translated, and plays on if it is", async ({ visit }) => {
  const me = await visit();
  assert.equal(await me.page.locator("main").evaluate((main) => main.translate), false);
  for (const square of await me.enemyShips()) {
    await me.page.evaluate(translate);
    await me.tap(square);
    assert.match(await me.text(".status p"), new RegExp(`Tap ${square} again to fire$`));
    await me.page.evaluate(translate);
    await me.tap(square);
  }
  await me.page.evaluate(translate);
  await me.fromMenu("New game");
  await me.press("Play");
  await me.sees("Pick a square");
});

/** The brightness of each pixel of an element, as it is shown with forced darkening off and then on. */
async function brightnesses(me, selector) {
  const decode = async (bytes) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return [...canvas.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 1)];
  };
  const [session, both] = [await me.page.context().newCDPSession(me.page), []];
  for (const enabled of [false, true]) {
    await session.send("Emulation.setAutoDarkModeOverride", { enabled });
    both.push(await me.page.evaluate(decode, [...(await me.page.locator(selector).screenshot())]));
  }
  await session.detach();
  return both;
}

/** The share of pixels that forced darkening changes by more than rounding does. */
async function darkened(me, selector) {
  const [plain, forced] = await brightnesses(me, selector);
  return plain.filter((value, at) => Math.abs(value - forced[at]) > 4).length / plain.length;
}

test("a browser that forces dark leaves the light theme as it is", async ({ visit }) => {
  const me = await visit({ colorScheme: "dark" });
  await me.fromMenu("Light");
  await me.press("Close");
  assert.equal(await darkened(me, ".table"), 0);
});

test("where darkening cannot be declined, the QR code keeps its paper", async ({ visit }) => {
  // Chromium takes no notice of the page's wish while it also prefers light, as in some web views.
  const me = await visit({ colorScheme: "light" });
  assert.ok((await darkened(me, "header")) > 0.5);
  await me.press("Play with friends");
  await me.press("QR code of the link");
  assert.ok((await darkened(me, ".qr")) < 0.05);
});

test("R turns a ship on a Russian keyboard, and in mid-drag", async ({ visit }) => {
  const me = await visit(MOUSE);
  await me.dealInRows();
  await me.press("Reposition fleet");
  const [session, { mouse }] = [await me.page.context().newCDPSession(me.page), me.page];
  const [from, over, to] = [
    await me.centreOf("A9", "own"),
    await me.centreOf("G6", "own"),
    await me.centreOf("H4", "own"),
  ];
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...over);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "к", code: "KeyR" });
  await mouse.move(...to);
  await mouse.up();
  await me.sees("Down from H4");
});

test("dismissing the file picker leaves the record open", async ({ visit }) => {
  const me = await visit();
  await me.fromMenu("Record");
  await me.page.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await me.drawn();
  assert.equal(await me.count("dialog[open]"), 1);
  await me.key("Escape");
  assert.equal(await me.count("dialog[open]"), 0);
});

test("a room is there at once on return from the back/forward cache", async ({ visit }) => {
  const me = await visit();
  await me.press("Play with friends");
  await me.sees("Private room");
  // Playwright turns that cache off, so its two events are sent by hand.
  const send = (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
  for (const [name, lobbies] of Object.entries({ pagehide: 0, pageshow: 1 })) {
    await me.page.evaluate(send, name);
    await me.drawn();
    assert.equal(await me.count(".lobby"), lobbies);
  }
});

test("the screen is kept on for a match, and again after the page was hidden", async ({ visit }) => {
  const countLocks = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  };
  const host = await visit({ setUp: countLocks });
  const holds = (wanted) => until(`${wanted} locks`, () => host.page.evaluate((n) => window.locks === n, wanted));
  const guest = await visit({ url: await invite(host) });
  await holds(0);
  await startMatch(host, guest);
  for (const hidden of [false, true, false]) {
    await host.setHidden(hidden);
    await holds(hidden ? 0 : 1);
  }
  await guest.page.close();
  await host.press("Call off the match");
  await host.press("Call off the match");
  await holds(0);
});

test("with no downloads and a clipboard that refuses, a record still reaches the home screen", async ({ visit }) => {
  const webView = () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    HTMLAnchorElement.prototype.click = () => {};
  };
  const me = await visit({ setUp: webView, ...CLIPBOARD });
  await me.win();
  await me.fromMenu("Record");
  await me.press("Export");
  await me.sees("No file?");
  await me.press("Copy as text");
  await me.sees("Copied.");
  const copied = await me.page.evaluate(() => navigator.clipboard.readText());

  const app = await visit({ setUp: () => (navigator.standalone = true) });
  const paste = async (text) => {
    await app.page.getByRole("textbox").fill(text);
    await app.press("Open");
  };
  await app.fromMenu("Record");
  await app.sees("does not see the games played in Safari");
  await app.press("Paste");
  await paste(copied);
  await app.sees("New games: 1");
  await app.press("Close");
  await me.press("Close");
  await app.fromMenu("Open a link");
  await paste(`Vieni? ${await invite(me)}`);
  await app.sees("direct connection");
});

/** As on iOS, sound starts only inside a tap's own handler. */
function startSoundOnlyInTaps() {
  window.notes = [];
  const inTap = () => ["click", "touchend"].includes(window.event?.type);
  let running = false;
  Object.defineProperty(AudioContext.prototype, "state", { get: () => (running ? "running" : "suspended") });
  AudioContext.prototype.resume = () => {
    running ||= inTap();
    return running ? Promise.resolve() : new Promise(() => {});
  };
  OscillatorNode.prototype.start = () => window.notes.push(running);
  AudioScheduledSourceNode.prototype.stop = () => {};
}

test("a sound that follows no tap is heard when sound was saved as on", async ({ visit }) => {
  const host = await visit({ setUp: startSoundOnlyInTaps });
  await host.press("Menu");
  await host.click(host.page.getByRole("switch", { name: "Sound" }));
  await host.press("Close");
  await host.reload();
  await (await visit({ url: await invite(host) })).press("Ready");
  await host.sees("is ready");
  assert.deepEqual(await host.page.evaluate(() => [...new Set(window.notes)]), [true]);
});

const noContainerUnits = () => (CSS.supports = (...asked) => !asked.join().includes("cq"));
const noSimd = () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("SIMD")));
const ADVICE = {
  "Chrome or Edge 105, Firefox 110 or Safari 16.4": { setUp: noContainerUnits },
  "iOS or iPadOS 16.4 or later, in any browser": { setUp: noSimd, userAgent: IPHONE },
  "Lockdown Mode": { setUp: () => delete window.WebAssembly, userAgent: IPHONE },
};

for (const [advice, browser] of Object.entries(ADVICE)) {
  test(`a browser that cannot play is told of ${advice}`, async ({ visit }) => {
    const me = await visit({ ...browser, wait: false });
    assert.ok((await me.text("dialog.failure")).includes(advice));
  });
}

function refuseToPersist() {
  window.asked = 0;
  navigator.storage.persist = async () => (window.asked++, false);
}

test("a refusal to keep the storage is in the record, and Firefox is asked only on request", async ({ visit }) => {
  for (const userAgent of [IPHONE, FIREFOX]) {
    const me = await visit({ setUp: refuseToPersist, userAgent });
    await me.win();
    await me.fromMenu("Record");
    if (userAgent === FIREFOX) {
      await me.sees("it may want your permission");
      assert.equal(await me.page.evaluate(() => window.asked), 0);
      await me.press("Ask it to keep my data");
    }
    await me.sees("Export a backup.");
  }
});
