// Taps, types, reloads and goes offline at random. MONKEY_SEED picks another walk.
import assert from "node:assert/strict";
import { MOUSE, NETWORK_ERRORS, suite } from "../support/chromium.js";
import { seeded } from "../support/squares.js";
import { until } from "../support/wait.js";

const STEPS = 10_000;
const KEYS = ["Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", "ArrowDown", "r", "End"];
const TEXTS = ["ciao", "<script>alert(1)</script>", "💥".repeat(30), " ", "\u202eadmin", "x".repeat(300)];
const FRAGMENTS = [
  "daily",
  "daily=2026-12-02",
  "daily=9999-12-31",
  "daily=2026-1",
  "daily=2026-12-02/1Az",
  "friends",
  "academy",
  "puzzle=1Az",
  "challenge=1Az",
  "room=1abc",
  "replay=1Az",
  "%",
  "replay=9",
];

/** A game can end and be replaced between two looks, so its end is noted as it is saved. */
function noteEndings() {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    const game = key.endsWith(".solo") && JSON.parse(text).data;
    if (game?.ended) setItem.call(sessionStorage, "ended", game.seed);
    setItem.call(this, key, text);
  };
}

/** Back and Forward can open a sheet between a look and the next step, so a warning is noted as the click lands. */
function noteWarnedClicks() {
  const WARNING = /will be abandoned|Erase everything\?|verrà abbandonata|Cancellare tutto/;
  const note = () => {
    if (!WARNING.test(document.querySelector("dialog[open]")?.textContent ?? "")) return;
    sessionStorage.setItem("warnedClicks", Number(sessionStorage.getItem("warnedClicks")) + 1);
  };
  addEventListener("click", note, true);
}

/** What can be pressed, and the state of the solo game. */
function survey() {
  // A message with no button is the wait for an erasing, which the step before asked for.
  if (!document.querySelector("nav") || document.querySelector(".message .blocks:empty")) return null;
  const within = document.querySelector("dialog[open]") ?? document;
  const spot = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const [centreX, centreY] = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(centreX, centreY)) ? [[centreX, centreY]] : [];
  };
  const sea = within.querySelector(".tappable .sea");
  return {
    crashed: document.querySelector(".failure:not(noscript *)")?.textContent,
    controls: [...within.querySelectorAll("button:enabled:not([data-square]), label")].flatMap(spot),
    sea: sea?.getBoundingClientRect().toJSON(),
    warnedClicks: Number(sessionStorage.getItem("warnedClicks")),
    solo: JSON.parse(localStorage.getItem("battaglia-navale.solo"))?.data,
    ended: Number(sessionStorage.getItem("ended")),
    cards: document.querySelectorAll(".card").length,
  };
}

function assertNothingLost(before, now) {
  const [old, game] = [before?.solo, now.solo];
  if (!old?.squares.length || old.seed === now.ended || now.warnedClicks > before.warnedClicks) return;
  assert.deepEqual([game.seed, game.squares.slice(0, old.squares.length)], [old.seed, old.squares], "a game was lost");
}

async function look(page, url) {
  let seen;
  await until("a way on", async () => {
    // The page may be reloading itself, or Back may have left it.
    if (!page.url().startsWith(url)) await page.goto(url);
    seen = await page.evaluate(survey).catch(() => null);
    return seen?.controls.length || seen?.crashed;
  });
  return seen;
}

suite()(
  `a monkey takes ${STEPS} steps with no panic, dead end or lost game`,
  async ({ visit, url }) => {
    const below = seeded(Number(process.env.MONKEY_SEED ?? 1));
    const pick = (items) => items[below(items.length)];
    const { page } = await visit({ ...MOUSE, setUp: `(${noteEndings})(); (${noteWarnedClicks})();` });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    page.on("filechooser", (chooser) =>
      chooser.setFiles({ name: "a", mimeType: "text/plain", buffer: Buffer.from(pick(TEXTS)) }).catch(() => {}),
    );
    const interrupted = (error) => assert.match(error.message, /ERR_ABORTED|interrupted|detached|destroyed/);
    let [before, cards] = [undefined, 0];
    for (let step = 0; step < STEPS; step++) {
      const now = await look(page, url);
      assert.equal(now.crashed, undefined, `step ${step}`);

      assertNothingLost(before, now);
      [before, cards] = [now, cards + now.cards];
      const roll = below(1000);
      if (roll < 6) await page.reload().catch(interrupted);
      else if (roll < 12) await page.context().setOffline(below(2) === 0);
      else if (roll < 24) await page.evaluate((by) => history.go(by), pick([-1, -1, 1])).catch(interrupted);
      else if (roll < 28) await page.evaluate((to) => (location.hash = to), pick(FRAGMENTS)).catch(interrupted);
      else if (roll < 50) await page.keyboard.insertText(pick(TEXTS));
      else if (roll < 110) await page.keyboard.press(pick(KEYS));
      else if (roll < 220 || !now.sea || now.cards) await page.mouse.click(...pick(now.controls));
      else {
        const { x, y, width } = now.sea;
        await page.mouse.click(x + (width * below(100)) / 100, y + (width * below(100)) / 100, {
          clickCount: 1 + below(3),
        });
      }
    }
    assert.ok(cards > 0, "no game was ever finished");
  },
  // Only against a hang: the walk may share a slow machine with a compiler.
  { expected: NETWORK_ERRORS, timeout: 1_500_000 },
);
