import assert from "node:assert/strict";
import { NETWORK_ERRORS, suite } from "../support/chromium.js";
import { until } from "../support/wait.js";
import { startStaticHost } from "../support/servers.js";
import { SQUARES } from "../support/squares.js";

const test = suite();

const boxes = (me, selectors) =>
  me.page.evaluate((all) => all.map((one) => document.querySelector(one).getBoundingClientRect().toJSON()), selectors);

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`at ${width}×${height} the whole table shows, and the radar never moves`, async ({ visit }) => {
    const me = await visit({ viewport: { width, height }, locale: "it-IT" });
    const parts = [".radar .sea", ".own .sea", ".status", "nav"];
    const [radar, own, ...rest] = await boxes(me, parts);
    for (const box of [radar, own, ...rest]) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height);
    }
    assert.ok(width > height ? own.left >= radar.right : own.top >= radar.bottom);
    await me.win(2);
    await me.press("Guarda le griglie");
    assert.deepEqual(await boxes(me, parts.slice(0, 2)), [radar, own]);
  });
}

test("at 320 px each of the hundred squares can be tapped", async ({ visit }) => {
  const me = await visit({ viewport: { width: 320, height: 568 } });
  for (const square of SQUARES) {
    await me.tap(square);
    assert.equal(await me.square(square).getAttribute("aria-label"), `${square}, selected`);
  }
});

test("a warning takes room of its own, and covers no square or button", async ({ visit, url }) => {
  const me = await visit({ url: `${url}#room=1abc`, viewport: { width: 360, height: 640 } });
  const [notice, status, own, nav] = await boxes(me, [".notice", ".status", ".own", "nav"]);
  assert.ok(notice.bottom <= status.top && own.bottom <= nav.top && nav.bottom <= 640);
});

test("language and theme follow the browser until they are chosen", async ({ visit }) => {
  const me = await visit({ locale: "it-CH", colorScheme: "dark" });
  const look = () =>
    me.page.evaluate(() => [document.documentElement.lang, getComputedStyle(document.documentElement).backgroundColor]);
  for (const name of ["Radar", "La tua flotta"]) await me.page.getByRole("grid", { name }).waitFor();
  assert.deepEqual(await look(), ["it", "rgb(7, 19, 31)"]);
  await me.fromMenu("English");
  await me.press("Light");
  await me.reload();
  assert.deepEqual(await look(), ["en", "rgb(246, 242, 232)"]);
});

test("the browser's bar takes the colour of the theme, also of one that is chosen", async ({ visit }) => {
  const barMatchesPage = () => {
    const metas = [...document.querySelectorAll("meta[name=theme-color]")];
    const bar = metas.find(({ media }) => matchMedia(media).matches).content;
    return bar === getComputedStyle(document.documentElement).getPropertyValue("--page");
  };
  for (const colorScheme of ["light", "dark"]) {
    const me = await visit({ colorScheme });
    await me.press("Menu");
    for (const theme of ["Dark", "Light", "Auto"]) {
      await me.press(theme);
      assert.ok(await me.page.evaluate(barMatchesPage), `${theme} on a ${colorScheme} system`);
    }
  }
});

test("sound waits to be asked for, and reduced motion stills everything", async ({ visit }) => {
  const countNotes = () => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  };
  const me = await visit({ setUp: countNotes });
  const [first, second] = await me.enemyShips();
  await me.fire(first);
  assert.deepEqual(await me.page.evaluate(() => [window.notes, document.getAnimations().length]), [0, 0]);
  await me.press("Sound");
  const before = await me.page.evaluate(() => window.notes);
  await me.fire(second);
  assert.ok((await me.page.evaluate(() => window.notes)) > before);
});

test("back closes a sheet, then returns to the last screen; forward and reload undo that", async ({ visit }) => {
  const me = await visit();
  const shows = (tab, sheets) =>
    until(
      tab,
      async () => (await me.text("nav [aria-current]")) === tab && (await me.count("dialog[open]")) === sheets,
    );
  await me.press("Daily challenge");
  await me.press("Rules");
  await me.sees("Nobody fires back: sink it");
  await me.reload();
  await shows("Daily challenge", 1);
  await me.page.goBack();
  await shows("Daily challenge", 0);
  await me.page.goBack();
  await shows("Game", 0);
  await me.page.goForward();
  await shows("Daily challenge", 0);
  await me.press("Menu");
  await me.key("Escape");
  await me.historySettled();
  await me.page.goBack();
  await shows("Game", 0);
});

test("back ends repositioning and a second try, after any sheet above them", async ({ visit }) => {
  const me = await visit();
  const gone = (selector) => until(`${selector} to go`, async () => !(await me.count(selector)));
  const fleet = await me.ownShips();
  for (const button of ["Reposition fleet", "Shuffle", "Rules"]) await me.press(button);
  await me.page.goBack();
  await gone("dialog[open]");
  assert.equal(await me.count(".placing"), 1);
  await me.page.goBack();
  await gone(".placing");
  assert.deepEqual(await me.ownShips(), fleet);

  await me.lose();
  await me.press("Review");
  await me.reviewFilledIn();
  await me.press("Try again");
  await me.sees("Where would you fire now?");
  await me.page.goBack();
  await until("the map", () => me.count(".heat"));
  await me.page.goBack();
  await me.sees("New game");
});

test(
  "a placeholder is drawn while the module loads, and a message says why it did not",
  async ({ visit, t }) => {
    const host = await startStaticHost();
    t.after(host.stop);
    let refuse;
    const held = new Promise((_, reject) => (refuse = reject));
    host.edit = (name, read) => (name.endsWith(".wasm") ? held : read(name));
    const me = await visit({ url: host.url, wait: false });
    await me.sees("Setting sail");
    assert.ok((await boxes(me, [".radar .sea"]))[0].width > 300);
    refuse();
    await me.sees("could not be downloaded");
    host.edit = (name, read) => read(name);
    await me.press("Reload");
    await me.sees("Your turn");

    const old = await visit({ url: host.url, wait: false, setUp: () => delete window.WebAssembly });
    await old.sees("with WebAssembly turned on");
  },
  { expected: NETWORK_ERRORS },
);

test(
  "after a panic the page says so, and a reload finds the game intact",
  async ({ visit }) => {
    const me = await visit();
    await me.fireAll(["A1", "E5"]);
    // Yew panics when the browser will not make an element.
    await me.page.evaluate(() => {
      document.createElementNS = () => {
        throw new Error("no more elements");
      };
    });
    await me.tap("J10");
    await me.sees("Something went wrong");
    await me.press("Reload");
    await me.loaded();
    assert.equal(await me.shotsOn(), 2);
  },
  { expected: /unreachable|no more elements/ },
);
