// The league of a group chat, on a host that only serves files.
import assert from "node:assert/strict";
import { suite } from "../support/chromium.js";
import { startStaticHost } from "../support/servers.js";
import { until } from "../support/wait.js";

const test = suite();
/** Their pars are 43 and 46. */
const [FIRST_DAY, SECOND_DAY] = ["2026-12-01T12:00Z", "2026-12-02T08:00Z"];

async function playAndShare(me, misses) {
  await me.winDaily(misses);
  return me.sharedLink();
}

/** Each row: the name, the day's shots and the week's stars. */
async function table(me) {
  const read = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" | "));
  const rows = () => me.page.locator(".league tr:has(td)").evaluateAll(read);
  await until("the stars", async () => /^[^…]+$/.test(await rows()));
  return rows();
}

/** A link is opened in a new tab, as a chat app does it. */
async function follow(me, link) {
  const tab = await me.openTab(link);
  await me.page.close();
  return tab;
}

test("three friends keep a league over two days", async ({ visit, t }) => {
  const site = await startStaticHost();
  t.after(site.stop);
  const join = async (name) => {
    const prepare = (context) => context.clock.setSystemTime(FIRST_DAY);
    const me = await visit({ url: `${site.url}#daily`, timezoneId: "UTC", prepare });
    await me.fromMenu("League");
    await me.click(me.page.locator(".own-row button"));
    await me.giveName(name);
    await me.press("Close");
    await me.historySettled();
    return me;
  };
  let [anna, bruno, carla] = [await join("Anna"), await join("Bruno"), await join("<i>Carla</i>")];

  const links = [await playAndShare(anna, 0)];
  bruno = await follow(bruno, links[0]);
  await bruno.sees("Anna sank it in 17 shots");
  assert.equal(await bruno.count(".sea .mark, .sea .ship"), 0);
  links.push(await playAndShare(bruno, 24), await playAndShare(carla, 1));
  assert.deepEqual(await table(bruno), ["Anna | 17 | 3", "Bruno (you) | 41 | 2"]);

  await bruno.press("Anna");
  await bruno.page.getByRole("slider").fill("5");
  await until("five shots of each", async () => (await bruno.count(".comparison .mark.miss")) === 5);
  await bruno.sees("5 of 17 hits");

  for (const me of [anna, bruno, carla]) await me.page.context().clock.setSystemTime(SECOND_DAY);
  [anna, bruno] = [await follow(anna, site.url), await follow(bruno, site.url)];
  await anna.sees("Challenge #2");
  await until("the tab's mark", () => anna.count("nav .unread"));
  links.push(await playAndShare(bruno, 0), await playAndShare(anna, 30));
  assert.equal(await anna.count("nav .unread"), 0);

  for (const link of [...links, links[1]]) [anna, carla] = [await follow(anna, link), await follow(carla, link)];
  await anna.press("Daily challenge");
  await anna.reload();
  assert.deepEqual(await table(anna), ["Bruno | 17 | 5", "Anna (you) | 47 | 4", "<i>Carla</i> | – | 3"]);
  assert.deepEqual(await anna.dailyResult(), ["47 shots", 1, "2-day streak"]);
  await carla.press("Daily challenge");
  await carla.press("League");
  assert.deepEqual(await table(carla), ["Bruno | 17 | 5", "Anna | 47 | 4", "<i>Carla</i> (you) | – | 3"]);
});
