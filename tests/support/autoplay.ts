// Plays by the UI's own controls, as a person who does what the screen says. It runs in the page,
// so that Playwright and WebDriver can share it.

export type Next = { tap: string } | { ring: string } | "won" | "wait";

/** What to do now. A hint is taken where there is one, since random discards take very long to win. */
export function whatNext(): Next {
  const has = (selector: string) => document.querySelector(selector) !== null;
  if (has("dialog[open]")) return { tap: "dialog .primary" };
  if (has(".victory")) return "won";
  if (has(".die[data-shows=face-orders-up]") && has(".zone.live") && !has(".zone.lit")) {
    const mayRing = (zone: Element) =>
      !zone.querySelector("[href='#art-face-break']") && !zone.hasAttribute("data-outcome");
    const zone = [...document.querySelectorAll(".zone:enabled")].find(mayRing);
    if (zone) return { ring: `[data-zone='${zone.getAttribute("data-zone")}']` };
  }
  const hint = ".first-served:not([data-stage=draw], [data-stage=pick]) .tools button:last-child:enabled";
  const mustChoose = has(".hand [data-state=offered]") && !has(".hand [data-state=picked]");
  const tap = ["[data-state=hinted]", mustChoose && hint, ".next:enabled", "[data-state=offered]"].find(
    (selector) => selector && has(selector),
  );
  return tap ? { tap } : "wait";
}

export interface Hands {
  ask(question: typeof whatNext): Promise<Next>;
  tap(selector: string): Promise<void>;
  ring(selector: string): Promise<void>;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays until the game is won or `taps` have been made, and says whether it was won. */
export async function play(hands: Hands, taps = Infinity) {
  while (taps > 0) {
    const next = await hands.ask(whatNext);
    if (next === "won") return true;
    if (next === "wait") {
      await pause(50);
    } else if ("ring" in next) {
      // Any quicker would be a false start, and a tap just after the verdict a stray slap.
      await pause(130);
      await hands.ring(next.ring);
      await pause(700);
    } else {
      await hands.tap(next.tap);
      await pause(60);
      taps -= 1;
    }
  }
  return false;
}
