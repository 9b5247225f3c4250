// Taps everything twice, and checks that the second tap did nothing. The page's clock stands still
// except when it is moved on, so the gap is exact and nothing else can change meanwhile.
import { expect, type Locator } from "@playwright/test";
import type { App } from "./app";
import { middle } from "./patience";
import type { Random } from "./random";
import { stopClock } from "./time";

export type Way = "touch" | "mouse" | "Enter";

function state() {
  const controls = [...document.querySelectorAll<HTMLInputElement>("button, input, details, [data-step]")];
  return {
    words: [...document.querySelectorAll("main, dialog")].map((part) => part.textContent),
    controls: controls.map((it) =>
      [it.checked, it.value, it.ariaPressed, it.hasAttribute("open"), it.dataset.state, it.dataset.step].join(),
    ),
    drafts: { ...localStorage },
  };
}

export class Twice {
  constructor(
    private readonly app: App,
    private readonly random: Random,
  ) {}

  /** Lets time run while `prepare` sets the table, and then stops it. */
  async stage(prepare: () => Promise<unknown>) {
    const { page } = this.app;
    await page.clock.resume();
    await prepare();
    await stopClock(page, 5000);
  }

  /** Lets time pass. The table answers in real time, and what it shows is fitted in the frame after. */
  async wait(milliseconds: number) {
    const { page } = this.app;
    await page.clock.runFor(milliseconds);
    const look = async () => (await this.app.settle(), JSON.stringify(await page.evaluate(state)));
    for (let [before, after] = ["", await look()]; before !== after; [before, after] = [after, await look()])
      await page.clock.runFor(20);
  }

  async tap(target: Locator, way: Way = "touch") {
    const { page } = this.app;
    const { box, label } = await target.evaluate((it: HTMLElement, way) => {
      it.scrollIntoView({ block: "nearest" });
      if (way === "Enter") it.focus();
      return { box: it.getBoundingClientRect().toJSON(), label: it.ariaLabel ?? it.textContent };
    }, way);
    const spot = middle(box);
    const once = {
      touch: (drift: number) => page.touchscreen.tap(spot.x + drift, spot.y - drift),
      mouse: () => page.mouse.click(spot.x, spot.y),
      Enter: () => page.keyboard.press("Enter"),
    }[way];
    const gap = this.random.between(60, 300);
    await once(0);
    await page.clock.runFor(gap);
    const look = async () => (await this.app.settle(), [await page.evaluate(state), await this.app.files()]);
    const afterOne = await look();
    await once(this.random.between(-8, 8));
    const size = Object.values(page.viewportSize()!).join("×");
    expect(await look(), `${label} by ${way}, ${gap} ms apart, at ${size}`).toEqual(afterOne);
    await page.clock.runFor(500);
  }

  /** Each is a button's name, or a selector if it starts as one. */
  async route(...stops: string[]) {
    for (const stop of stops) {
      await this.app.page.clock.runFor(stop === ".lift" ? 1300 : 100);
      const isSelector = /^[.[]/.test(stop);
      await this.tap(isSelector ? this.app.page.locator(stop).first() : this.app.button(stop).last());
    }
  }
}
