// The files that formats 1 and 2 kept in local storage.
import { Host } from "./table.js";

const PREFIX = "short-order/";

function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(ours.map(([key, text]) => [key.slice(PREFIX.length), String(text)]));
  } catch {
    return new Map();
  }
}

/**
 * A browser clears local storage in its own time, so after a crash files that have moved may be back.
 * @param {Map<string, number>} [moved] Their checksums.
 */
export function leftBehind(moved = new Map()) {
  const all = stored();
  const files = new Map([...all].filter(([name, text]) => moved.get(name) !== Host.checksum(text)));
  return {
    files,
    moved: new Map([...moved, ...[...files].map(([name, text]) => /** @type {const} */ ([name, Host.checksum(text)]))]),
    /** Leaves whatever an old tab has written meanwhile for the next start. */
    clear() {
      for (const [name, text] of stored()) if (all.get(name) === text) localStorage.removeItem(PREFIX + name);
    },
  };
}
