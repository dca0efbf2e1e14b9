import assert from "node:assert/strict";
import { suite } from "../support/chromium.js";
import { until } from "../support/wait.js";
import { finish, invite, play, startMatch } from "../support/room.js";
import { firefox, webkit } from "./browsers.js";

const test = suite();

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`a whole game against the Admiral, its review and the daily challenge in ${name}`, async ({ url, t }) => {
    const me = await open(t, url);
    await me.chooseLevel("Admiral");
    await me.press("Reposition fleet");
    await me.press("Rotate");
    await me.press("Confirm");
    await me.fireAll((await me.enemyWater()).slice(0, 8));
    await me.reload();
    assert.equal(await me.shotsOn(), 8);
    await me.win();
    await me.sees("Victory!");
    await me.press("Review");
    await me.reviewFilledIn();
    await me.page.evaluate(() => {
      const slider = Object.assign(document.querySelector("[type=range]"), { value: 0 });
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    });
    await until("the first map", async () => /^E5, 21%/.test((await me.labels())[44]));
    await me.press("Play the game back");
    await until("the third shot", async () => (await me.shotsOn()) >= 3);
    await me.winDaily();
    await me.reload();
    await me.fromMenu("Record");
    await me.sees("Admiral · ");
    await me.sees("Daily · ");
  });
}

test("a match between Chromium and Firefox, through a reload of each", async ({ visit, t }) => {
  const host = await visit({ anyRoute: true });
  const players = [host, await firefox(t, await invite(host))];
  await startMatch(...players);
  for (const player of players) {
    await play(players, 3);
    await player.reload();
  }
  await finish(players);
});
