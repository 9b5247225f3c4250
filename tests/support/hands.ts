import type { Page } from "@playwright/test";
import type { Hands } from "./autoplay";
import { KEYBOARD, middle, patienceOf, type Spot } from "./patience";

export async function centre(page: Page, selector: string) {
  const box = await page.evaluate(
    (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(),
    selector,
  );
  return box ? middle(box) : undefined;
}

export function fingers(page: Page): Hands {
  const tap = async (selector: string) => {
    const at = await centre(page, selector);
    if (!at) throw new Error(`There is no ${selector} to tap`);
    await patienceOf(page).tap(at, () => page.touchscreen.tap(at.x, at.y));
  };
  return { ask: (question) => page.evaluate(question), tap, ring: tap };
}

/** Tab and Enter, and each seat's own key for the bell. */
export function keys(page: Page): Hands {
  const look = (selector: string) =>
    page.evaluate(
      (selector) => document.querySelector(selector) && document.activeElement?.matches(selector),
      selector,
    );
  return {
    ask: (question) => page.evaluate(question),
    isPatient: true,
    async tap(selector) {
      for (let tabs = 0; tabs < 120; tabs++) {
        const focused = await look(selector);
        if (focused === null) throw new Error(`There is no ${selector} to press`);
        const press = () => page.keyboard.press(focused ? "Enter" : "Tab");
        if (focused) return patienceOf(page).tap(KEYBOARD, press);
        await press();
      }
      throw new Error(`Tab does not reach ${selector}`);
    },
    ring: async (selector) => page.keyboard.press(`Key${await page.locator(`${selector} kbd`).textContent()}`),
  };
}

/** Carries what is at `from` to `to`, and rests there before letting go unless it is a `flick`. */
export async function drag(page: Page, from: string, to: string | Spot, how: "touch" | "mouse" | "flick" = "touch") {
  // The last card may still be sliding back.
  await page.waitForTimeout(500);
  const start = (await centre(page, from))!;
  const end = typeof to === "string" ? (await centre(page, to))! : to;
  const path = [0.3, 0.6, 1].map((part) => ({
    x: start.x + (end.x - start.x) * part,
    y: start.y + (end.y - start.y) * part,
  }));
  if (how === "mouse") {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    for (const { x, y } of path) await page.mouse.move(x, y);
    await page.waitForTimeout(150);
    return page.mouse.up();
  }
  const [cdp, began] = [await page.context().newCDPSession(page), Date.now()];
  const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Spot[], after: number) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (began + after) / 1000 });
  await send("touchStart", [start], 0);
  for (const [step, at] of path.entries()) await send("touchMove", [at], 16 * (step + 1));
  if (how === "touch") await page.waitForTimeout(200);
  await send("touchEnd", [], how === "flick" ? 56 : 200);
}
