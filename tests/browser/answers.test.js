// Answers from the network that are late, wrong or missing.
import assert from "node:assert/strict";
import { NETWORK_ERRORS, suite } from "../support/chromium.js";
import { invite } from "../support/room.js";
import { startServer, startStaticHost } from "../support/servers.js";
import { until } from "../support/wait.js";

const test = suite();
const FAILING = { expected: NETWORK_ERRORS };
const routing = (pattern, handle) => ({
  serviceWorkers: "block",
  prepare: (context) => context.route(pattern, handle),
});

const BAD_ANSWERS = {
  "a 503": (route) => route.fulfill({ status: 503, body: "{}" }),
  "a login page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Wi-Fi</h1>" }),
  "no answer": () => {},
};

for (const [name, answerBadly] of Object.entries(BAD_ANSWERS)) {
  test(
    `config.json is asked for again after ${name}`,
    async ({ visit, url, t }) => {
      const site = await startStaticHost();
      t.after(site.stop);
      let asked = 0;
      const answer = (route) => (asked++ ? route.fulfill({ json: { signaling: url } }) : answerBadly(route));
      const options = { hosts: [url], ...routing("**/config.json", answer) };
      const host = await visit({ url: site.url, ...options });
      const link = await invite(host);
      await until("a second request", () => asked > 1);
      const guest = await visit({ url: link, ...options });
      await guest.press("Ready");
      await host.sees("is ready");
    },
    FAILING,
  );
}

test(
  "while config.json keeps failing, the page's own host is tried",
  async ({ visit }) => {
    const failing = routing("**/config.json", BAD_ANSWERS["a 503"]);
    const host = await visit(failing);
    await (await visit({ url: await invite(host), ...failing })).press("Ready");
    await host.sees("is ready");
  },
  FAILING,
);

test("a module that is cut off or overdue is blamed on the download, and not on the browser", async ({ visit, t }) => {
  const site = await startStaticHost();
  t.after(site.stop);
  site.edit = async (name, read) => (await read(name)).subarray(0, name.endsWith(".wasm") ? 100_000 : undefined);
  await (await visit({ url: site.url, wait: false })).sees("could not be downloaded");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.edit = (name, read) => (name.endsWith(".wasm") ? held.then(() => read(name)) : read(name));
  const me = await visit({ url: site.url, wait: false, prepare: (context) => context.clock.install() });
  await me.page.clock.fastForward(20_000);
  await me.sees("could not be downloaded");
  release();
  await me.loaded();
  await me.fire("A1");
});

test(
  "when /ice stalls, direct paths are tried",
  async ({ visit }) => {
    const stalling = routing("**/ice", () => {});
    const host = await visit(stalling);
    const guest = await visit({ url: await invite(host), ...stalling });
    await guest.press("Ready");
    await host.sees("is ready");
  },
  FAILING,
);

test(
  "an answer from /ice that comes too late for one link serves the next",
  async ({ visit }) => {
    const [held, stun] = [[], "stun:127.0.0.1:9"];
    const host = await visit(routing("**/ice", (route) => held.push(route)));
    await host.page.evaluate(() => {
      const describe = RTCPeerConnection.prototype.setLocalDescription;
      RTCPeerConnection.prototype.setLocalDescription = function (...given) {
        window.servers = JSON.stringify(this.getConfiguration().iceServers);
        return describe.apply(this, given);
      };
    });
    const link = await invite(host);
    const hasStun = async () =>
      (await (await host.page.waitForFunction(() => window.servers)).jsonValue()).includes(stun);
    await visit({ url: link });
    assert.equal(await hasStun(), false);
    await held.at(-1).fulfill({ json: { urls: [stun], username: "", credential: "", ttl: 0 } });
    await visit({ url: link });
    await until("a link with the late list", hasStun);
  },
  FAILING,
);

test(
  "a server that is down is asked by plain requests, as Firefox punishes each failed socket",
  async ({ visit, t }) => {
    let server = await startServer();
    t.after(() => server.stop());
    const host = await visit({ url: server.url });
    const link = await invite(host);
    await until("the room", async () => (await (await fetch(`${server.url}health`)).json()).rooms);
    await host.installed();
    let [sockets, requests] = [0, 0];
    host.page.on("websocket", () => sockets++).on("request", (sent) => sent.url().endsWith("/ice") && requests++);
    await host.press("Play with friends");
    await server.stop();
    await host.sees("may take up to a minute");
    await until("a few attempts", () => requests >= 3);
    assert.equal(sockets, 1);
    server = await startServer({ listen: server.listen });
    await (await visit({ url: link })).press("Ready");
    await host.sees("Switch to 1 v 1");
  },
  FAILING,
);

test("later visits work where the host redirects / to /index.html", async ({ visit, t }) => {
  const site = await startStaticHost({ redirects: true });
  t.after(site.stop);
  const me = await visit({ url: site.url });
  assert.equal(me.page.url(), `${site.url}index.html`);
  await me.installed();
  await me.reload();
  await (await me.openTab(site.url)).sees("Your turn");
});
