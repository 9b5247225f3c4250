// The place where a table and its phones meet, by WebRTC. Each side hears only the other's announcements, so a phone
// connects to the table alone, and at once.
import { createTopicStrategy } from "@trystero-p2p/core";
import { Relay, parse } from "./relay.js";

const SETTINGS = new URL("relays.json", import.meta.url);
/** Time for the farewells to go. */
const LAST_WORDS = 100;

/**
 * A line's number, and a frame, or nothing as it ends.
 * @typedef {[line: number, frame: string | null]} Packet
 *
 * @typedef {object} Party
 * @property {"table" | "phones"} side
 * @property {number} longestPacket In bytes. A longer one is refused.
 * @property {(peer: string) => boolean} [heeds] Is asked before a peer that seeks a connection is answered.
 * @property {(peer: string) => void} onJoin
 * @property {(peer: string) => void} onLeave
 * @property {(peer: string, ...packet: Packet) => void} onPacket
 * @property {(obstacle?: string) => void} onObstacle
 */

/**
 * The link's fragment is the key to all that the relays carry, and they see only a hash of it.
 * @param {string} fragment
 * @param {Party} party
 */
export async function meet(fragment, party) {
  /** @type {{ relays: string[], rtc: RTCConfiguration }} */
  const settings = await (await fetch(SETTINGS)).json();
  const relays = settings.relays.map((url) => new Relay(url, () => void review()));
  const awake = new AbortController();
  let hasNoRoute = false;

  const config = { appId: "short-order", rtcConfig: { iceServers: [], ...settings.rtc } };
  const room = strategy(relays, party)({ ...config, maxReceiveBytes: party.longestPacket }, fragment, {
    onJoinError({ error }) {
      hasNoRoute ||= error.startsWith("could not connect");
      void review();
    },
  });
  /** @type {import("@trystero-p2p/core").MessageAction<Packet>} */
  const packets = room.makeAction("line");
  /** @type {Map<string, { sent: Promise<unknown>, waiting: number }>} */
  const queues = new Map();
  room.onPeerJoin = (peer) => {
    queues.set(peer, { sent: Promise.resolve(), waiting: 0 });
    hasNoRoute = false;
    party.onJoin(peer);
    void review();
  };
  room.onPeerLeave = (peer) => queues.delete(peer) && party.onLeave(peer);
  packets.onMessage = (packet, { peerId }) => {
    const [line, frame] = Array.isArray(packet) ? packet : [];
    if (typeof line === "number") party.onPacket(peerId, line, typeof frame === "string" ? frame : null);
  };

  const isCutOff = () => relays.every((relay) => relay.hasFailed);
  async function review() {
    const hasInternet = !isCutOff() || (await fetch(SETTINGS, { cache: "no-store" }).then(Boolean, () => false));
    const cutOff = isCutOff() ? (hasInternet ? "no-relay" : "no-internet") : undefined;
    if (!awake.signal.aborted) party.onObstacle(cutOff ?? (hasNoRoute ? "no-route" : undefined));
  }

  function wake() {
    relays.forEach((relay) => relay.connect());
    void review();
  }
  for (const change of ["online", "visibilitychange"]) {
    addEventListener(change, () => document.hidden || wake(), { signal: awake.signal });
  }

  /** @param {RTCPeerConnection | undefined} connection */
  function close(connection) {
    connection?.close();
    // Closing raises no event, and Trystero would go on taking it for open.
    connection?.dispatchEvent(new Event("iceconnectionstatechange"));
  }

  return {
    wake,
    peers: () => [...queues.keys()],
    hasRelay: () => relays.some((relay) => relay.isLive),
    drop: (/** @type {string} */ peer) => close(room.getPeers()[peer]),

    /**
     * One at a time, since frames open only in order.
     * @param {string} peer
     * @param {Packet} packet
     * @returns {number} How many have yet to go.
     */
    send(peer, packet) {
      const queue = queues.get(peer);
      if (!queue) return 0;
      const send = async () => queues.get(peer) === queue && packets.send(packet, { target: peer }).catch(console.warn);
      queue.sent = queue.sent.then(send).then(() => queue.waiting--);
      return ++queue.waiting;
    },

    async leave() {
      awake.abort();
      relays.forEach((relay) => relay.close());
      const connections = Object.values(room.getPeers());
      await new Promise((hasGone) => setTimeout(hasGone, LAST_WORDS));
      await room.leave();
      connections.forEach(close);
    },
  };
}

/**
 * @param {Relay[]} relays
 * @param {Party} party
 */
function strategy(relays, { side, heeds = () => true }) {
  const other = side === "table" ? "phones" : "table";
  return createTopicStrategy({
    init: () => relays,
    subscribeTopic(/** @type {Relay} */ relay, topic, hear, { kind }) {
      relay.listen(kind === "root" ? `${topic}-${side}` : topic, (content) => {
        const { peerId, offer, answer, candidate } = parse(content) ?? {};
        // Trystero takes whatever has an offer for one, and makes it a connection.
        const seeks = offer || !(answer || candidate);
        if (typeof peerId === "string" && (!seeks || heeds(peerId))) void hear(topic, content);
      });
      return () => relay.close();
    },
    publishTopic(relay, topic, message, { kind }) {
      const content = String(message);
      return kind === "announce"
        ? relay.announce([`${topic}-${other}`, parse(content)])
        : relay.publish(topic, content);
    },
  });
}
