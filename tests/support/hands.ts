import type { Page } from "@playwright/test";
import type { Hands } from "./autoplay";
import { KEYBOARD, middle, patienceOf } from "./patience";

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
