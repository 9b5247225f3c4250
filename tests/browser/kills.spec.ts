// Kills a real browser, with a real profile, in mid-play. `KILLS` says how often.
import { chromium, expect, test } from "@playwright/test";
import { STILL, App, changeSettings, players } from "../support/app";
import { whatNext, type Next } from "../support/autoplay";
import { Random } from "../support/random";

test.use(STILL);

const KILLS = Number(process.env.KILLS ?? 5);

/** Runs in the page. Under Open hands this tells each position of a match from every other. */
function position() {
  const texts = (selector: string) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const cards = [...document.querySelectorAll(".open-hand [data-card]")].map((it) => it.getAttribute("data-card"));
  const isInPlay = cards.length > 0 && document.querySelector(".victory") === null;
  return isInPlay ? JSON.stringify([texts(".tally"), texts(".deck .count"), cards]) : undefined;
}

/** Runs in the page. It plays as fast as it can, and tells of each position as it is shown. */
function playOn() {
  const [next, look, tell] = ["whatNext", "position", "tell"].map((name) => Reflect.get(window, name));
  let last: string | undefined;
  const note = () => {
    const shown = look();
    if (shown && shown !== last) tell((last = shown));
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  setInterval(() => {
    const what: Next = next();
    const target = what === "won" ? ".victory .next" : what === "wait" ? ".hurry" : (what as { tap: string }).tap;
    document.querySelector<HTMLElement>(target)?.click();
  }, 10);
}

function killIfAlive(id: number) {
  try {
    process.kill(id, "SIGKILL");
  } catch {
    // It has died with its parent.
  }
}

test("no move that was shown is lost when the browser is killed", async ({ launchOptions, baseURL }) => {
  test.setTimeout(60_000 + KILLS * 20_000);
  const [random, profile] = [new Random(1), test.info().outputPath("profile")];
  const shown: string[] = [];
  const found = { last: 0, later: 0 };
  for (let kill = 0; kill <= KILLS; kill++) {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, baseURL });
    const app = new App(context.pages()[0]!);
    await app.page.exposeFunction("tell", (it: string) => shown.push(it));
    await app.page.addInitScript(`window.whatNext = ${whatNext}; window.position = ${position}`);
    await app.open();
    if (kill === 0) {
      await changeSettings(app, { motion: false, sound: false, pace: "quick" });
      await app.stage("first-served", players(4), { "open-hands": true });
    } else {
      await app.press(/Continue/);
      await app.page.locator("[data-step]").waitFor();
      await expect(app.page.locator(".banner")).toHaveCount(0);
      const [now, last] = [await app.page.evaluate(position), shown.at(-1)!];
      const wins = (await app.position()).wins.reduce((all: number, one: number) => all + one);
      const winsShown = JSON.parse(last)[0].reduce((all: number, one: string) => all + parseInt(one), 0);
      // Between rounds no hand shows, and only a later round's tally proves that nothing was lost.
      if (!now) expect(wins, `kill ${kill}`).toBeGreaterThan(winsShown);
      else if (now !== last) expect(shown, `kill ${kill}`).not.toContain(now);
      expect((await app.request("look")).scene.unsaved).toBeNull();
      found[now === last ? "last" : "later"]++;
    }
    if (kill === KILLS) {
      await context.close();
      break;
    }
    const devTools = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    const before = shown.length;
    await app.page.evaluate(playOn);
    await expect.poll(() => shown.length, { intervals: [20] }).toBeGreaterThan(before + 2);
    await app.page.waitForTimeout(random.between(0, 1200));
    const closed = context.waitForEvent("close");
    for (const { id } of processInfo) killIfAlive(id);
    await closed;
  }
  console.log(`${KILLS} kills, ${shown.length} positions: ${found.last} came back at the last, ${found.later} later`);
});
