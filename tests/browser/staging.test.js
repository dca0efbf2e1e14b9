// The three moments, in motion and in sound, and the stillness after them.
import assert from "node:assert/strict";
import { MOUSE, suite } from "../support/chromium.js";
import { holdableTimers, inStoppedTime } from "../support/stills.js";
import { dealTheGame } from "../support/tour.js";
import { until } from "../support/wait.js";

const test = suite();
const STAGED = { reducedMotion: "no-preference", setUp: holdableTimers };

/** Runs in the page: when the last animation that ends at all does so, and what they all change. */
function surveyAnimations() {
  const effects = document.getAnimations().map(({ effect }) => effect);
  const ends = effects.map((effect) => effect.getComputedTiming().endTime).filter(Number.isFinite);
  const isProperty = (key) => !["offset", "computedOffset", "easing", "composite"].includes(key);
  const changed = effects.flatMap((effect) => effect.getKeyframes().flatMap(Object.keys)).filter(isProperty);
  return { endMs: Math.max(...ends), changed: [...new Set(changed)] };
}

const boxOf = (me, selector) => me.page.locator(selector).last().boundingBox();
const opacityOf = (me, selector) =>
  me.page
    .locator(selector)
    .last()
    .evaluate((element) => Number(getComputedStyle(element).opacity));
const overlap = (one, other) =>
  one.x < other.x + other.width - 1 &&
  other.x < one.x + one.width - 1 &&
  one.y < other.y + other.height - 1 &&
  other.y < one.y + one.height - 1;

test("a shot takes under half a second and a sinking about one, by transform and opacity alone", async ({ visit }) => {
  const me = await visit(STAGED);
  await dealTheGame(me);
  const stage = (square, longestMs, look) =>
    inStoppedTime(
      me,
      () => me.fire(square),
      async (showAt) => {
        const { endMs, changed } = await me.page.evaluate(surveyAnimations);
        assert.ok(endMs > 400 && endMs <= longestMs, `${square} takes ${endMs} ms`);
        assert.deepEqual(
          changed.filter((name) => !["opacity", "transform", "scale"].includes(name)),
          [],
        );
        await look?.(showAt);
      },
    );
  await stage("H7", 500);
  await me.hurry();
  await stage("E5", 500, async (showAt) => {
    await showAt(100);
    assert.deepEqual([(await opacityOf(me, ".radar .shell")) > 0, await opacityOf(me, ".radar .fire")], [true, 0]);
    await showAt(500);
    assert.deepEqual([await opacityOf(me, ".radar .blast"), await opacityOf(me, ".radar .fire")], [0, 1]);
  });
  await me.fire("F5");
  await stage("G5", 1450, async (showAt) => {
    await showAt(500);
    assert.deepEqual([await opacityOf(me, ".going-down .hold"), await opacityOf(me, ".radar .berth.fresh")], [1, 0]);
    assert.deepEqual([await me.text(".radar .banner"), await opacityOf(me, ".radar .banner")], ["Cruiser sunk!", 1]);
    await showAt(1100);
    assert.deepEqual([await opacityOf(me, ".going-down .hold"), await opacityOf(me, ".radar .berth.fresh")], [0, 1]);
  });
  const [last, ...others] = (await me.enemyShips()).filter((square) => !["E5", "F5", "G5"].includes(square));
  await me.fireAll(others);
  await stage(last, 1700, async (showAt) => {
    await showAt(900);
    assert.equal(await opacityOf(me, ".card"), 0);
  });
  assert.ok((await me.count(".card .bunting .emblem")) > 5);
});

test("on a phone a loss is announced as large as a kill, and takes no tap", async ({ visit }) => {
  const me = await visit(STAGED);
  await dealTheGame(me);
  await me.fireAll(["E5", "F5", "G5"]);
  const sizeOf = (selector) => me.page.locator(selector).evaluate((banner) => getComputedStyle(banner).fontSize);
  const kill = await sizeOf(".radar .banner");
  await me.page.evaluate(() => (window.isHeld = true));
  const water = await me.enemyWater();
  await until("a loss", async () => {
    await ((await me.hasTurn()) ? me.fire(water.pop()) : me.page.locator(".status").dispatchEvent("click"));
    return me.count(".own .sunk");
  });
  assert.equal(await sizeOf(".loss .banner"), kill);
  assert.match(await me.text(".loss .banner"), /^You lost your /);
  assert.ok(overlap(await boxOf(me, ".loss .banner"), await boxOf(me, ".radar [data-square=E6]")));
  await me.tap("E6");
  assert.equal(await me.square("E6").getAttribute("aria-label"), "E6, selected");
});

test("a game that was drawn in steps ends as a reload draws it", async ({ visit }) => {
  const me = await visit({ reducedMotion: "no-preference" });
  const drawn = async () => {
    await me.skillAndLuck();
    await me.page.locator(".ending").waitFor({ state: "detached" });
    const outline = (parts) => parts.map((part) => part.nodeName + (part.getAttribute("href") ?? ""));
    return me.page.locator(":is(.sea, .bar, .log, header) *").evaluateAll(outline);
  };
  await dealTheGame(me);
  await me.fireAll(["E5", "F5", "G5", "B6"]);
  await me.lose();
  const live = await drawn();
  await me.reload();
  assert.deepEqual(live, await drawn());
});

test("fires burn on, and nothing moves from 30 seconds after the last shot", async ({ visit }) => {
  const me = await visit({ reducedMotion: "no-preference", prepare: (context) => context.clock.install() });
  const running = () => me.page.evaluate(() => document.getAnimations().length);
  const [first, second] = await me.enemyShips();
  for (const square of [first, second]) {
    await me.fire(square);
    await me.page.clock.fastForward(10_000);
    await until("the shot to end", async () => (await me.page.evaluate(surveyAnimations)).endMs < 0);
    assert.ok((await running()) > 0);
    await me.page.clock.fastForward(20_000);
    await until("stillness", async () => (await running()) === 0);
  }
});

test("the result covers no board on a desktop, and none of the radar on a phone", async ({ visit }) => {
  const me = await visit(MOUSE);
  await me.lose();
  await me.skillAndLuck();
  await me.page.locator(".ending").waitFor({ state: "detached" });
  const phones = [
    [360, 640],
    [390, 664],
    [390, 750],
    [390, 844],
    [412, 915],
    [500, 860],
    [600, 900],
    [844, 390],
    [768, 1024],
  ];
  const desktops = [
    [1024, 768],
    [1280, 720],
    [1440, 900],
    [2560, 1440],
  ];
  for (const size of [...phones, ...desktops]) {
    await me.page.setViewportSize({ width: size[0], height: size[1] });
    for (const board of desktops.includes(size) ? [".radar .sea", ".own .sea"] : [".radar .sea"]) {
      assert.ok(!overlap(await boxOf(me, ".card"), await boxOf(me, board)), `${board} at ${size}`);
    }
  }
});

/** Runs in the page, before the game. Each sound is rendered into a buffer, and not played. */
function recordSounds() {
  const RATE = 22_050;
  let take;
  const current = () => (take ??= new OfflineAudioContext(1, 4 * RATE, RATE));
  const forward = (_, name) => (name === "state" ? "running" : (current()[name]?.bind?.(current()) ?? current()[name]));
  window.AudioContext = function () {
    return new Proxy({}, { get: forward });
  };
  window.listen = async () => {
    const recording = current();
    take = undefined;
    const samples = (await recording.startRendering()).getChannelData(0);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return { peak, seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.004) / RATE };
  };
}

test("each sound is heard and does not clip, a heavier blow lasts longer, and no two are alike", async ({ visit }) => {
  const me = await visit({ setUp: `(${holdableTimers})(); (${recordSounds})()` });
  await dealTheGame(me);
  await me.press("Sound");
  await me.page.evaluate(() => (window.isHeld = true));
  const listen = () => me.page.evaluate(() => window.listen());
  const sounds = { sonar: await listen() };
  const soundOf = async (square) => {
    await me.tap(square);
    await listen();
    await me.tap(square);
    return listen();
  };
  sounds.miss = await soundOf("H7");
  await me.hurry();
  for (const [name, square] of Object.entries({ hit: "E5", again: "F5", sinking: "G5" })) {
    sounds[name] = await soundOf(square);
  }
  const [last, ...others] = (await me.enemyShips()).filter((square) => !["E5", "F5", "G5"].includes(square));
  await me.fireAll(others);
  sounds.victory = await soundOf(last);
  const { miss, hit, again, sinking, victory } = sounds;
  for (const [name, { peak }] of Object.entries(sounds)) assert.ok(peak > 0.1 && peak < 1, `${name} peaks at ${peak}`);
  assert.ok(miss.peak < sinking.peak && hit.seconds < sinking.seconds && sinking.seconds < victory.seconds);
  assert.notEqual(hit.peak, again.peak);
});

test("a hit taken is felt longer than one given", async ({ visit }) => {
  const noteBuzzes = () => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(pattern.filter((_, at) => at % 2 === 0));
  };
  const me = await visit({ setUp: noteBuzzes });
  await dealTheGame(me);
  await me.fireAll(["E5", ...(await me.enemyWater()).slice(0, 8)]);
  const [given, taken] = await me.page.evaluate(() => window.buzzes.map((buzz) => Math.max(...buzz)));
  assert.ok(taken > given, `${taken} ms against ${given}`);
});
