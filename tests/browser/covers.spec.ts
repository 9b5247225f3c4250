// Only the next player's own touch lifts a cover. The page's clock stands still between touches.
import { expect, type Page } from "@playwright/test";
import { players, test, type App } from "../support/app";
import { centre } from "../support/hands";
import type { Spot } from "../support/patience";
import { Race } from "../support/race";
import { cards } from "../support/tables";
import { stopClock } from "../support/time";

const WAYS = {
  touch: (page: Page, { x, y }: Spot) => page.touchscreen.tap(x, y),
  mouse: (page: Page, { x, y }: Spot) => page.mouse.click(x, y),
  Enter: (page: Page) => page.keyboard.press("Enter"),
};

/** Ana has picked a card, and time stands still. Returns where Discard is. */
async function aboutToDiscard(app: App, seats = players(3)) {
  const { page } = app;
  await page.clock.install();
  await cards(app, seats);
  await app.lift();
  await app.tap("[data-card=bun]");
  await stopClock(page, 2000);
  await page.locator("[data-verb=discard]").focus();
  return (await centre(page, "[data-verb=discard]"))!;
}

async function isCovered(app: App) {
  await app.settle();
  return (await app.page.locator("[data-card]").count()) === 0;
}

for (const [name, way] of Object.entries(WAYS)) {
  test(`no late or drumming ${name} lifts the next cover, and then one does`, async ({ app, page }) => {
    await way(page, await aboutToDiscard(app));
    await page.locator(".lift").waitFor();
    const spot = (await centre(page, ".lift"))!;
    for (const gap of [520, 700, 1200, 300, 1000, 600, 1250, 1300]) {
      await way(page, spot);
      expect(await isCovered(app), `before ${gap} ms`).toBe(true);
      await page.clock.runFor(gap);
    }
    await way(page, spot);
    await expect(page.locator(".hand [data-card]")).toHaveCount(6);
  });
}

test("a tap that was meant for Hurry up lifts nothing, and nor does a wandering hand", async ({ app, page }) => {
  const seats = players(4, (seat) => (seat === 1 ? { bot: "trainee" } : {}));
  await WAYS.touch(page, await aboutToDiscard(app, seats));
  await page.locator(".hurry").waitFor();
  const hurry = (await centre(page, ".hurry"))!;
  while (!(await page.locator(".lift").count())) await page.clock.runFor(100).then(() => app.settle());
  for (const spot of [hurry, { x: 300, y: 500 }, { x: 320, y: 520 }, (await centre(page, ".lift"))!]) {
    await page.clock.runFor(750);
    await WAYS.touch(page, spot);
    expect(await isCovered(app)).toBe(true);
  }
});

test("a finger that lingers lifts nothing as it leaves, or just after", async ({ app, page }) => {
  const discard = await aboutToDiscard(app);
  const race = await Race.at(app);
  await WAYS.touch(page, discard);
  await page.locator(".lift").waitFor();
  const spot = (await centre(page, ".lift"))!;
  for (const stay of [700, 1400, 4000]) {
    await page.clock.runFor(600);
    await race.land([[{ id: 0, ...spot }]]);
    await page.clock.runFor(stay);
    await race.lift();
    expect(await isCovered(app), `after ${stay} ms`).toBe(true);
  }
  await page.clock.runFor(600);
  await WAYS.touch(page, spot);
  expect(await isCovered(app)).toBe(true);
});

test("a late tap on a dialog that lay over the cover lifts nothing", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  await cards(app, players(3));
  for (const button of ["Pause", "Redeal"]) await app.press(button);
  await stopClock(page, 3000);
  await WAYS.touch(page, (await centre(page, ".lift"))!);
  for (let dialogs = 2; dialogs > 0; dialogs--) await page.keyboard.press("Escape");
  await page.clock.runFor(600);
  await expect(page.locator("dialog")).toHaveCount(0);
  await WAYS.touch(page, (await centre(page, ".lift"))!);
  expect(await isCovered(app)).toBe(true);
});
