// Plays by the UI's own controls, as a person who does what the screen says. It runs in the page,
// so that Playwright and WebDriver can share it.

export type Next = { tap: string; isSliding?: boolean } | { ring: string } | "won" | "wait";

/** What to do now. A hint is taken where there is one, since random discards take very long to win. */
export function whatNext(): Next {
  const has = (selector: string) => document.querySelector(selector) !== null;
  if (has("dialog[open] .pause-menu")) return { tap: "dialog .primary" };
  const dialog = document.querySelector("dialog[open]");
  if (dialog) throw new Error(`A dialog is in the way: ${dialog.textContent}`);
  if (has(".victory")) return "won";
  if (has("[data-going-on]")) return "wait";
  if (has(".die[data-shows=face-orders-up]") && has(".zone.live") && !has(".zone.lit")) {
    const mayRing = (zone: Element) =>
      !zone.querySelector("[data-art=face-break]") && !zone.hasAttribute("data-outcome");
    const zone = [...document.querySelectorAll(".zone:enabled")].find(mayRing);
    if (zone) return { ring: `[data-zone='${zone.getAttribute("data-zone")}']` };
  }
  const hint = ".first-served:not([data-stage=draw], [data-stage=pick]) .tools button:last-child:enabled";
  const mustChoose = has(".hand [data-state=offered]") && !has(".hand [data-state=picked]");
  const tap = ["[data-state=hinted]", mustChoose && hint, ".next:enabled", "[data-state=offered]"].find(
    (selector) => selector && has(selector),
  );
  if (!tap) return "wait";
  const carriesIt = (motion: Animation) =>
    motion instanceof CSSTransition && (motion.effect as KeyframeEffect).target?.contains(document.querySelector(tap));
  return { tap, isSliding: document.getAnimations().some(carriesIt) };
}

/** Whatever a tap can change: the step, what may be tapped, and which bells are lit. */
function controls() {
  const found = document.querySelectorAll<HTMLElement>("[data-step], [data-state], .next, .zone.lit");
  return [...found].map(({ className, dataset }) => [className, dataset.step, dataset.state]).join("\n");
}

/** Most tests have no use for the moment that a cover stays latched, and it would add minutes. */
export function unlatch() {
  const cover = document.querySelector<HTMLButtonElement>("[data-reveals]:disabled");
  if (!cover || document.querySelector("dialog[open]")) return false;
  cover.disabled = false;
  cover.click();
  return true;
}

const bellIsLive = () => document.querySelector(".zone.live") !== null;

export interface Hands {
  ask<T>(question: () => T): Promise<T>;
  tap(selector: string): Promise<void>;
  ring(selector: string): Promise<void>;
  /** They wait for a cover, as a player must. */
  isPatient?: boolean;
}

const LOST_AFTER_MS = 15_000;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function until(holds: () => Promise<boolean>, otherwise: string) {
  const deadline = Date.now() + LOST_AFTER_MS;
  do {
    if (Date.now() > deadline) throw new Error(otherwise);
    await pause(60);
  } while (!(await holds()));
}

/** Plays until the game is won or `taps` have been made, and says whether it was won. No tap is made twice. */
export async function play(hands: Hands, taps = Infinity) {
  while (taps > 0) {
    const next = await hands.ask(whatNext);
    if (next === "won") return true;
    if (next === "wait") {
      const before = await hands.ask(controls);
      if (!hands.isPatient && (await hands.ask(unlatch))) {
        await until(async () => (await hands.ask(controls)) !== before, "The cover was not lifted");
        taps -= 1;
      } else await pause(120);
    } else if ("ring" in next) {
      // Any quicker would be a false start, and a tap just after the verdict a stray slap.
      await pause(130);
      await hands.ring(next.ring);
      await until(async () => !(await hands.ask(bellIsLive)), `The ring on ${next.ring} was lost`);
      await pause(450);
    } else if (next.isSliding) {
      // A tap at where it is now would land beside it, or on what it is passing.
      await pause(30);
    } else {
      if (next.tap.startsWith("dialog")) throw new Error("The game has paused by itself");
      const before = await hands.ask(controls);
      await hands.tap(next.tap);
      await until(async () => (await hands.ask(controls)) !== before, `The tap on ${next.tap} was lost`);
      taps -= 1;
    }
  }
  return false;
}
