// The table's carrier to its phones. Each phone has one line at a time, and a higher number begins another.
import { meet } from "./meeting.js";

/** A frame at its limit, and Trystero's own handshake. */
const LONGEST_PACKET = 4096;
/** A phone that seeks a connection, and has not used its own for so long, has lost it. */
const SILENCE = 2000;
/** The room cuts a line long before this. Whoever goes on regardless loses the connection. */
const PACKETS_A_SECOND = 200;
/** Each costs a connection, and a browser has only so many. */
const STRANGERS_A_MINUTE = 60;

let linesMade = 0;

/** @type {import("../table").Listen} */
export async function listen(fragment, framesWaiting, room) {
  /** @type {Map<string, { heardAt: number, number: number, line?: number, isFlooding: () => boolean }>} */
  const phones = new Map();
  /** @type {Map<string, number>} When each began to seek a connection. */
  const seekers = new Map();

  /** @param {string} peer */
  function heeds(peer) {
    const [now, phone] = [Date.now(), phones.get(peer)];
    if (phone && now - phone.heardAt > SILENCE) meeting.drop(peer);
    seekers.forEach((since, other) => now - since > 60_000 && seekers.delete(other));
    if (!seekers.has(peer) && seekers.size < STRANGERS_A_MINUTE) seekers.set(peer, now);
    return seekers.has(peer);
  }

  /** @param {string} peer */
  function end(peer) {
    const phone = phones.get(peer);
    if (phone?.line) room.disconnect(phone.line);
    delete phone?.line;
  }

  const meeting = await meet(fragment, {
    side: "table",
    longestPacket: LONGEST_PACKET,
    heeds,
    onJoin: (peer) => phones.set(peer, { heardAt: Date.now(), number: 0, isFlooding: counter() }),
    onLeave: (peer) => (end(peer), phones.delete(peer)),
    onObstacle: room.noteObstacle,
    onPacket(peer, number, frame) {
      const phone = phones.get(peer);
      if (!phone || phone.isFlooding()) return meeting.drop(peer);
      phone.heardAt = Date.now();
      if (number > phone.number && frame !== null) {
        end(peer);
        [phone.number, phone.line] = [number, ++linesMade];
        room.connect(phone.line, peer);
      }
      if (number !== phone.number || !phone.line) return;
      if (frame === null) end(peer);
      else room.hear(phone.line, frame);
    },
  });

  return {
    wake: meeting.wake,
    stop: meeting.leave,
    send(line, frame) {
      const [peer, phone] = [...phones].find(([, phone]) => phone.line === line) ?? [];
      if (!peer || !phone) return;
      if (frame === null) delete phone.line;
      if (meeting.send(peer, [phone.number, frame]) > framesWaiting) meeting.drop(peer);
    },
  };
}

/** @returns {() => boolean} Counts a packet, and says whether it was one too many. */
function counter() {
  let [since, count] = [0, 0];
  return () => {
    if (Date.now() - since >= 1000) [since, count] = [Date.now(), 0];
    return ++count > PACKETS_A_SECOND;
  };
}
