// Chromium, and pages that fail their test on any console error or request to another host.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { required, startServer } from "./servers.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const MOUSE = { hasTouch: false, isMobile: false };
const FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"];
/** Chromium would load these two pages of its own for each profile, which costs more than a short test does. */
const ADDRESS_BAR_PAGES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";
/** Without these, WebRTC finds no path on a machine that has only loopback. Only one `--disable-features` counts. */
const LOOPBACK = [
  "--allow-loopback-in-peer-connection",
  "--use-fake-ui-for-media-stream",
  `--disable-features=WebRtcHideLocalIpsWithMdns,${ADDRESS_BAR_PAGES}`,
];

export function launch({ args = [], executablePath = required("CHROMIUM"), loopback = true } = {}) {
  return chromium.launch({ executablePath, args: [...FLAGS, ...(loopback ? LOOPBACK : []), ...args] });
}

/** Keeps WebRTC off the machine's real network. */
function loopbackOnly() {
  const add = RTCPeerConnection.prototype.addIceCandidate;
  RTCPeerConnection.prototype.addIceCandidate = async function (given) {
    if (/ (127\.0\.0\.1|::1) \d+ typ/.test(given?.candidate) && !window.noRoute) await add.call(this, given);
  };
}

/** Where it is about noon now, so that no test meets midnight by accident. */
function zoneAtNoon() {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
}

/** A fresh profile. `setUp` runs in each page before the game does. */
export async function newProfile(browser, { setUp, anyRoute, hosts = [], ...options } = {}) {
  const person = { locale: "en-GB", reducedMotion: "reduce", timezoneId: zoneAtNoon() };
  const context = await browser.newContext({ ...PHONE, ...person, ...options });
  context.setDefaultTimeout(60_000);
  if (!anyRoute) await context.addInitScript(loopbackOnly);
  // A new tab begins blank, and there lacks much of what a test would replace.
  const script = typeof setUp === "function" ? `(${setUp})()` : setUp;
  if (setUp) await context.addInitScript(`if (location.href !== "about:blank") { ${script} }`);
  const [faults, known] = [[], new Set(hosts.map((url) => new URL(url).host))];
  const checkHost = (url) =>
    /^(data|blob|file):/.test(url) || known.has(new URL(url).host) || faults.push(`asked for ${url}`);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  const open = async (url, { wait = true } = {}) => {
    known.add(new URL(url).host);
    const player = new Player(await context.newPage(), open);
    await player.page.goto(url);
    if (wait) await player.loaded();
    return player;
  };
  return { context, faults, open };
}

/** What a profile's tabs show, for the report of a failed test. A frozen tab does not answer. */
async function describe({ context, faults }) {
  const read = (page) => page.innerText("body", { timeout: 2_000 }).catch(() => "(no answer)");
  const tabs = await Promise.all(context.pages().map(async (page) => (await read(page)).replace(/\s+/g, " ")));
  return JSON.stringify({ tabs, faults });
}

/** What the browser itself logs when a test has cut the network on purpose. */
export const NETWORK_ERRORS = /net::ERR_|WebSocket connection to|Failed to load resource/;

/**
 * Starts the real server and a browser for a file of tests, and returns its `test`. A test is given `visit`, which
 * opens the page in a fresh profile, or with `ownProcess` in a browser of its own.
 */
export function suite() {
  let server, shared;
  before(async () => {
    server = await startServer();
    shared = await launch();
  });
  after(() => Promise.all([server?.stop(), shared?.close()]));
  return (name, body, { expected = /$^/, timeout = 240_000 } = {}) =>
    test(name, { timeout }, async (t) => {
      const profiles = [];
      const visit = async ({ url = server.url, ownProcess, wait, prepare, ...options } = {}) => {
        const browser = ownProcess ? await launch() : shared;
        const profile = await newProfile(browser, options);
        t.after(() => (ownProcess ? browser : profile.context).close());
        profiles.push(profile);
        await prepare?.(profile.context);
        return profile.open(url, { wait });
      };
      try {
        await body({ visit, url: server.url, t });
      } catch (error) {
        for (const profile of profiles) t.diagnostic(await describe(profile));
        throw error;
      }
      const faults = profiles.flatMap((profile) => profile.faults).filter((fault) => !expected.test(fault));
      assert.deepEqual(faults, []);
    });
}
