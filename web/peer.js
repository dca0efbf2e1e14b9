// Wraps the RTCPeerConnection that matchbox makes. matchbox would wait for every STUN server before it offers, panic
// on whatever the browser refuses, and never close a connection.
/* exported peers */

const peers = (() => {
  /** @type {Map<bigint, () => void>} */
  const closers = new Map();
  let nextName = 0n;
  let prepared = false;

  /**
   * Declares gathering complete at once, and hands over each candidate when matchbox is there to send it.
   * @param {RTCPeerConnection} connection
   */
  function trickle(connection) {
    /** @type {RTCPeerConnectionIceEvent[]} */
    const waiting = [];
    /** @type {((event: RTCPeerConnectionIceEvent) => void) | null} */
    let handler = null;
    const flush = () => handler && waiting.splice(0).forEach(handler);
    connection.addEventListener("icecandidate", (event) => {
      if (event.candidate?.candidate) waiting.push(event);
      flush();
    });
    Object.defineProperty(connection, "iceGatheringState", { value: "complete" });
    Object.defineProperty(connection, "onicecandidate", {
      set(wanted) {
        handler = wanted;
        queueMicrotask(flush);
      },
    });
  }

  /**
   * A step that fails never ends, so the handshake times out. A bad candidate is passed over.
   * @param {RTCPeerConnection} connection
   */
  function forgive(connection) {
    for (const step of [
      "createOffer",
      "createAnswer",
      "setLocalDescription",
      "setRemoteDescription",
      "addIceCandidate",
    ]) {
      const attempt = Reflect.get(connection, step).bind(connection);
      const recover = () => (step === "addIceCandidate" ? undefined : new Promise(() => {}));
      Reflect.set(connection, step, (/** @type {unknown[]} */ ...given) => attempt(...given).catch(recover));
    }
  }

  /** @param {RTCPeerConnection} connection */
  function register(connection) {
    /** @type {RTCDataChannel[]} */
    const channels = [];
    const create = connection.createDataChannel.bind(connection);
    connection.createDataChannel = (label, options) => channels[channels.push(create(label, options)) - 1];
    closers.set(nextName, () => {
      // These would call into a socket that is gone.
      connection.onicecandidate = connection.oniceconnectionstatechange = null;
      for (const channel of channels) channel.onopen = channel.onmessage = channel.onerror = channel.onclose = null;
      connection.close();
    });
  }

  function preparePeers() {
    if (prepared) return true;
    const Native = self.RTCPeerConnection;
    try {
      const probe = new Native();
      probe.createDataChannel("probe");
      probe.close();
    } catch {
      return false;
    }
    /** @param {RTCConfiguration} configuration */
    function Wrapped(configuration) {
      let connection;
      try {
        connection = new Native(configuration);
      } catch {
        // A direct path may work even if the server's settings are refused.
        connection = new Native();
      }
      for (const mend of [trickle, forgive, register]) mend(connection);
      return connection;
    }
    Wrapped.prototype = Native.prototype;
    Object.assign(self, { RTCPeerConnection: Wrapped });
    return (prepared = true);
  }

  return {
    preparePeers,
    nameNextPeer(/** @type {bigint} */ name) {
      nextName = name;
    },
    closePeer(/** @type {bigint} */ name) {
      closers.get(name)?.();
      closers.delete(name);
    },
  };
})();
