import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { invite } from "../support/room.js";
import { startServer } from "../support/servers.js";
import { ms, percentile } from "./figures.js";
import { noteWhenShown } from "./loading.js";

/** Runs in a page: the steps of matchbox's handshake and nothing else. The one who waits makes the offer. */
function shakeHands([url, waiting]) {
  const [start, socket] = [performance.now(), new WebSocket(url)];
  return new Promise((resolve) => {
    let connection;
    const describe = async (receiver, remote) => {
      connection = new RTCPeerConnection();
      connection.createDataChannel("bare", { negotiated: true, id: 0 }).onopen = () =>
        resolve(performance.now() - start);
      if (remote) await connection.setRemoteDescription(remote);
      connection.onicecandidate = ({ candidate }) => {
        const sdp = connection.localDescription.sdp.replace(/^a=candidate(?!.* 127\.0\.0\.1 ).*\r\n/gm, "");
        if (!candidate)
          socket.send(JSON.stringify({ Signal: { receiver, data: { type: connection.localDescription.type, sdp } } }));
      };
      await connection.setLocalDescription();
    };
    socket.onmessage = ({ data }) => {
      const { IdAssigned, NewPeer, Signal } = JSON.parse(data);
      if (IdAssigned && waiting) resolve();
      if (NewPeer) describe(NewPeer);
      if (Signal) waiting ? connection.setRemoteDescription(Signal.data) : describe(Signal.sender, Signal.data);
    };
  });
}

export async function connecting({ visit, url }) {
  const deaf = createSocket("udp4");
  await once(deaf.bind(0, "127.0.0.1"), "listening");
  const withDeafStun = await startServer({ options: ["--stun", `stun:127.0.0.1:${deaf.address().port}`] });
  const timeToShow = async (selector, address) => {
    const me = await visit({ url: address, wait: false, setUp: `(${noteWhenShown})("${selector}")` });
    return me.page.evaluate(() => window.shown).finally(() => me.page.context().close());
  };
  const joining = async (address) => {
    const host = await visit({ url: address });
    await host.fireAll(["E5"]);
    return timeToShow(".radar .mark", await invite(host)).finally(() => host.page.context().close());
  };
  const bare = async () => {
    const room = `${url.replace("http", "ws")}signal/${randomBytes(16).toString("hex")}`;
    const ends = [await visit({ url: `${url}health`, wait: false }), await visit({ url: `${url}health`, wait: false })];
    await ends[0].page.evaluate(shakeHands, [room, true]);
    const time = await ends[1].page.evaluate(shakeHands, [room, false]);
    for (const { page } of ends) await page.context().close();
    return time;
  };
  const trials = {
    "the page's load": () => timeToShow("nav", url),
    "a bare handshake": bare,
    "from the link to the host's game": () => joining(url),
    "the same, with a STUN server that never answers": () => joining(withDeafStun.url),
  };
  const times = Object.values(trials).map(() => []);
  for (let round = 0; round < 15; round++) {
    for (const [at, trial] of Object.values(trials).entries()) times[at].push(await trial());
  }
  Object.keys(trials).forEach((name, at) => console.log(`  ${name}: ${ms(percentile(times[at], 50))}`));
  deaf.close();
  await withDeafStun.stop();
}
