// One Nostr relay, as a notice board on which a phone and its table find each other.
//
// Trystero's own client cannot be closed or woken, and passes over all that is dated before its own clock.
import { createEvent, subscribe } from "@trystero-p2p/nostr";

const PATIENCE = 8000;
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [1000, 30_000];

export class Relay {
  #isDown = false;
  #refuses = false;
  /** @type {Map<string, (content: string) => void>} */
  #topics = new Map();
  /** @type {Set<string>} Those of which it has sent all that it had stored, which is stale. */
  #live = new Set();
  /** @type {[topic: string, payload: object] | undefined} */
  #announcement;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #pause = SHORTEST_PAUSE;
  #url;
  #onChange;

  /**
   * @param {string} url
   * @param {() => void} onChange
   */
  constructor(url, onChange) {
    this.#url = url;
    this.#onChange = onChange;
    this.connect();
  }

  get hasFailed() {
    return this.#isDown || this.#refuses;
  }

  get isLive() {
    return this.#live.size > 0 && this.#live.size === this.#topics.size;
  }

  /** Starts afresh, as a socket that has slept may look well and be dead. */
  connect() {
    if (this.#socket?.readyState === WebSocket.CONNECTING) return;
    this.close();
    this.#timer = setTimeout(() => this.#fail(), PATIENCE);
    this.#socket = Object.assign(new WebSocket(this.#url), {
      onopen: () => this.#topics.forEach((_, topic) => this.#ask(topic)),
      onmessage: (/** @type {MessageEvent} */ { data }) => this.#hear(parse(data)),
      onclose: () => this.#fail(),
    });
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#live.clear();
  }

  /**
   * @param {string} topic
   * @param {(content: string) => void} listener
   */
  listen(topic, listener) {
    this.#topics.set(topic, listener);
    this.#ask(topic);
  }

  /**
   * @param {string} topic
   * @param {string} content
   */
  async publish(topic, content) {
    if (this.isLive) this.#send(await createEvent(topic, content));
  }

  /**
   * It is made again whenever the relay comes back, and without an argument now.
   * @param {[topic: string, payload: object]} [announcement]
   */
  async announce(announcement = this.#announcement) {
    this.#announcement = announcement;
    // A relay drops an event that it has seen.
    if (announcement) await this.publish(announcement[0], JSON.stringify({ ...announcement[1], nonce: Math.random() }));
  }

  /** @param {string} topic */
  #ask(topic) {
    const filter = { ...JSON.parse(subscribe(topic, topic))[2], since: undefined, limit: 1 };
    this.#send(JSON.stringify(["REQ", topic, filter]));
  }

  /** @param {string} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  /** @param {unknown} message */
  #hear(message) {
    const [kind, topic, detail] = Array.isArray(message) ? message : [];
    if (kind === "EVENT" && this.#live.has(topic)) this.#topics.get(topic)?.(String(detail?.content));
    if (kind === "EOSE" && this.#topics.has(topic) && this.#live.add(topic) && this.isLive) {
      clearTimeout(this.#timer);
      this.#isDown = false;
      this.#onChange();
      void this.announce();
    }
    if (kind === "OK" && detail) this.#pause = SHORTEST_PAUSE;
    if (kind === "OK" && this.#refuses === Boolean(detail)) {
      this.#refuses = !detail;
      this.#onChange();
    }
    if (kind === "CLOSED") this.#fail();
  }

  #fail() {
    this.close();
    this.#timer = setTimeout(() => this.connect(), this.#pause);
    [this.#isDown, this.#pause] = [true, Math.min(2 * this.#pause, LONGEST_PAUSE)];
    this.#onChange();
  }
}

/**
 * What comes from a relay may be anything.
 * @param {string} json
 */
export function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
