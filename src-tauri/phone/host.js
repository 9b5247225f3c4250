// A phone's carrier to the app: server-sent events from it, and posts to it.

/** @type {{ number: number, events: EventSource, post: (frame: string) => void } | undefined} */
let line;
let linesMade = 0;

/** @type {import("../../src-ui/carrier").PhoneCarrier} */
export const carrier = {
  needsLink: false,

  dial(_, hear) {
    carrier.hangUp();
    const [number, events] = [++linesMade, new EventSource("line")];
    const isOpen = () => line?.number === number;
    const close = () => isOpen() && (carrier.hangUp(), hear("closed", number, ""));
    let name = "";
    // One at a time, since frames open only in order.
    /** @type {Promise<unknown>} */
    let posted = Promise.resolve();
    /** @param {string} body */
    const post = (body) => {
      const send = async () => isOpen() && ((await fetch(`line/${name}`, { method: "POST", body })).ok || close());
      posted = posted.then(send).catch(close);
    };
    line = { number, events, post };
    events.addEventListener("line", ({ data }) => ((name = data), hear("opened", number, "")));
    events.onmessage = ({ data }) => hear("frame", number, data);
    events.onerror = close;
  },

  say(number, frame) {
    if (line?.number === number) line.post(frame);
  },

  hangUp(number = line?.number) {
    if (line?.number !== number) return;
    line?.events.close();
    line = undefined;
  },
};
