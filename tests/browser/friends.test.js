// Each person has a Chromium process of their own, and they meet through the real server over real WebRTC.
import assert from "node:assert/strict";
import jsQR from "jsqr";
import { NETWORK_ERRORS, suite } from "../support/chromium.js";
import { until } from "../support/wait.js";
import { deploy, finish, invite, play, rename, startMatch } from "../support/room.js";
import { startServer, startStaticHost } from "../support/servers.js";

const test = suite();
const OFFLINE = { expected: NETWORK_ERRORS };

async function pair(visit, options) {
  const host = await visit({ ownProcess: true, ...options });
  const link = await invite(host);
  return { host, link, guest: await visit({ ownProcess: true, ...options, url: link }) };
}

test("the whole flow: watching, Ready, a verified match with a watcher, a rematch, resigning", async ({ visit }) => {
  const host = await visit({ ownProcess: true });
  const ships = await host.enemyShips();
  await host.fireAll(ships.slice(0, 6));
  const link = await invite(host);
  const guest = await visit({ url: `${link}?utm_source=chat.`, ownProcess: true });
  const watcher = await visit({ ownProcess: true });
  await watcher.page.evaluate((pasted) => (location.href = pasted), link);
  await host.fire(ships[6]);
  for (const friend of [guest, watcher]) {
    await until("the host's game", async () => (await friend.shotsOn()) === 7);
    assert.deepEqual([await friend.count(".sea .sunk"), await friend.count(".sea .afloat")], [1, 0]);
  }

  await guest.press("Ready");
  await host.sees("is ready");
  await guest.press("Ready");
  await until("the offer to go", async () => !(await host.page.getByText("Switch to 1 v 1").count()));
  await startMatch(host, guest);

  await until("the coin", async () => (await host.hasTurn()) + (await guest.hasTurn()) === 1);
  const hostStarted = await host.hasTurn();
  await play([host, guest], 5);
  assert.equal(await watcher.count(".sea .afloat"), 0);
  await finish([host, guest]);
  await watcher.sees("Verified game");
  assert.deepEqual([await host.text(".card h2"), await guest.text(".card h2")].sort(), ["Defeat", "Victory!"]);

  await host.press("Rematch");
  await guest.sees("wants a rematch");
  await guest.press("Rematch");
  await deploy(host, guest);
  const [first, second] = hostStarted ? [guest, host] : [host, guest];
  await first.sees("Your turn");
  await first.fromMenu("Resign");
  await first.press("Resign");
  await second.sees(/resigned/);
  await second.sees(/You (1 – 1|2 – 0)/);
  await host.press("Game");
  await until("the solo game", async () => (await host.shotsOn()) === 7);
});

test("the link is in the QR code, and is called copied only when it was", async ({ visit }) => {
  const host = await visit({ permissions: ["clipboard-read", "clipboard-write"] });
  await host.press("Play with friends");
  const link = await host.page.locator("textarea").inputValue();
  await host.press("QR code of the link");
  const pixels = await host.page.locator(".qr").evaluate((code) => {
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    Object.assign(context, { fillStyle: "white" }).fillRect(0, 0, 400, 400);
    context.scale(...Array(2).fill(Math.floor(400 / code.viewBox.baseVal.width)));
    Object.assign(context, { fillStyle: "black" }).fill(new Path2D(code.lastChild.getAttribute("d")));
    return [...context.getImageData(0, 0, 400, 400).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 400, 400).data, link);
  await host.sees("works on this device only");
  await host.press("Copy the link");
  await host.sees("Copied.");
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), link);
  await host.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await host.press("Copy the link");
  await host.sees("copy it yourself");
});

test("names and chat stay text", async ({ visit }) => {
  const { host, guest } = await pair(visit);
  await rename(guest, "<b>Ada</b>");
  await host.press("Play with friends");
  for (const player of [host, guest]) await player.press("Chat");
  await guest.page.getByLabel("Write a message").fill("<img src=x> ciao");
  await guest.press("Send");
  await host.sees("<img src=x> ciao");
  assert.equal(await host.text(".chat p"), "<b>Ada</b> <img src=x> ciao");
  await host.sees("direct connection");
});

test("a match goes on through reloads, a closed tab and a second tab", async ({ visit }) => {
  const { host, guest, link } = await pair(visit);
  await guest.press("Ready");
  await host.press("Switch to 1 v 1");
  await guest.reload();
  await deploy(host, guest);
  const players = [host, guest];
  for (const reloading of [[host], [guest], players, [guest], [host]]) {
    await play(players, 1);
    await Promise.all(reloading.map((player) => player.reload()));
  }
  await guest.page.close();
  await host.sees("Reconnecting");
  players[1] = Object.assign(await guest.openTab(link), { plan: guest.plan });
  await play(players, 3);
  const second = await host.openTab(link);
  await second.sees("Room open in another tab");
  await play(players, 3);
  await second.press("Play here");
  await host.sees("Room open in another tab");
  players[0] = Object.assign(second, { plan: host.plan });
  await finish(players);
  const [mine, theirs] = [await players[0].figures(), await players[1].figures()];
  assert.deepEqual(Object.values(mine).slice(1), Object.values(theirs).slice(1).reverse());
});

test("a takeover holds when the old tab renews its lease before it hears of it", async ({ visit }) => {
  const first = await visit();
  await first.press("Play with friends");
  const second = await first.openTab(await first.page.locator("textarea").inputValue());
  await second.sees("Room open in another tab");
  const leaseKey = () => Object.keys(localStorage).find((key) => key.includes(".lease."));
  const key = await first.page.evaluate(leaseKey);
  const old = await first.page.evaluate((name) => localStorage.getItem(name), key);
  const thaw = await first.freeze();
  await second.press("Play here");
  await thaw(`localStorage.setItem(${JSON.stringify(key)}, ${JSON.stringify(old)})`);
  await first.sees("Room open in another tab");
  assert.equal(await second.count(".lobby"), 1);
});

test(
  "a friend who comes while the host is frozen waits, and they connect by themselves",
  async ({ visit }) => {
    const host = await visit({ ownProcess: true });
    await host.fireAll(["E5"]);
    const link = await invite(host);
    const thaw = await host.freeze();
    const guest = await visit({ url: link, ownProcess: true });
    await guest.sees("Nobody else is here");
    await thaw();
    await until("the solo game", async () => (await guest.shotsOn()) === 1);
    await guest.press("Ready");
    await host.sees("is ready");
  },
  OFFLINE,
);

test(
  "the server dies in mid-match, and is needed only for the next reload",
  async ({ visit, t }) => {
    let server = await startServer();
    t.after(() => server.stop());
    const { host, guest } = await pair(visit, { url: server.url });
    await startMatch(host, guest);
    await play([host, guest], 4);
    await Promise.all([host.installed(), guest.installed()]);
    await server.stop();
    await play([host, guest], 8);
    server = await startServer({ listen: server.listen });
    await guest.reload();
    await finish([host, guest]);
  },
  OFFLINE,
);

test("a hidden tab's title says when it is its turn", async ({ visit }) => {
  const { host, guest } = await pair(visit);
  await startMatch(host, guest);
  await until("the coin", async () => (await host.hasTurn()) + (await guest.hasTurn()));
  const [first, second] = (await host.hasTurn()) ? [host, guest] : [guest, host];
  await second.setHidden(true);
  assert.equal(await second.page.title(), "Battaglia navale");
  await play([first], 1);
  await until("the title", async () => (await second.page.title()).includes("Your turn"));
});

function speakVersionThree() {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    send.call(this, text.replace('"data":"2:', '"data":"3:'));
  };
}

const TROUBLES = {
  "needs WebRTC": { guest: { setUp: () => delete window.RTCPeerConnection } },
  "no route between your networks": { both: { setUp: () => (window.noRoute = true) } },
  "a newer version of the game": { host: { setUp: speakVersionThree } },
};

for (const [message, { host, guest, both }] of Object.entries(TROUBLES)) {
  test(`a guest is told "${message}", and plays solo meanwhile`, async ({ visit }) => {
    const link = await invite(await visit({ ...host, ...both }));
    const friend = await visit({ url: link, ...guest, ...both });
    await friend.sees(message);
    await friend.press("Game");
    await friend.fire("A1");
  });
}

test(
  "a static host has no server until its config.json names one",
  async ({ visit, url, t }) => {
    const site = await startStaticHost();
    t.after(site.stop);
    const alone = await visit({ url: site.url });
    await alone.press("Play with friends");
    await alone.sees("Live rooms need a small server");
    assert.equal(await alone.count("textarea"), 0);

    site.edit = (name, read) => (name === "config.json" ? JSON.stringify({ signaling: url }) : read(name));
    const { host, guest } = await pair(visit, { url: site.url, hosts: [url] });
    await startMatch(host, guest);
    await finish([host, guest]);
  },
  OFFLINE,
);
