// What a test looks at must still be there when a busy machine gets round to looking.
import type { Page } from "@playwright/test";

/** Stops an installed clock, `later` milliseconds on. `pauseAt` alone fails if that has passed by the time it is heard. */
export async function stopClock(page: Page, later: number) {
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now + later);
  await page.clock.setSystemTime(now + later);
}

/** From the next load on, the last skit of a step stays until a tap or another skit. */
export function holdSkits(page: Page) {
  return page.addInitScript(() => {
    const start = window.setTimeout;
    const held = (call: () => void, delay = 0) =>
      start(() => (delay > 2000 && document.querySelector("[data-skit]")) || call(), delay);
    Object.assign(window, { setTimeout: held });
  });
}

/** Returns a way to ask how many flights have set out since. */
export async function countFlights(page: Page) {
  const flights = await page.locator("#flights").evaluateHandle((sky) => {
    const flights: Node[] = [];
    const note = (changes: MutationRecord[]) => flights.push(...changes.flatMap((it) => [...it.addedNodes]));
    new MutationObserver(note).observe(sky, { childList: true });
    return flights;
  });
  return () => flights.evaluate((all) => all.length);
}

/** From the next load on, the page's timers and its clock for events run so many times as fast. */
export function speedUp(page: Page, speed: number) {
  return page.addInitScript((speed) => {
    const [start, now] = [window.setTimeout, performance.now.bind(performance)];
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")!.get!;
    Object.assign(window, { setTimeout: (call: () => void, delay = 0) => start(call, delay / speed) });
    performance.now = () => now() * speed;
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return stamp.call(this) * speed;
      },
    });
  }, speed);
}
