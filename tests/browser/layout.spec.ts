import { readdirSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test, type App } from "../support/app";
import { faults } from "../support/measure";
import { aboutToWin, deal } from "../support/positions";
import { cards, longNames, tiles } from "../support/tables";

const SIZES = [
  [1180, 820],
  [820, 1180],
  [1024, 768],
  [844, 390],
  [390, 844],
  [1920, 1080],
] as const;

async function atEverySize(page: Page, what: string) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    const found = await page.evaluate(faults, 0);
    if (found.length) await page.screenshot({ path: test.info().outputPath(`${what} ${width}.png`) });
    expect.soft(found, `${what} at ${width}×${height}`).toEqual([]);
  }
}

const tap = (app: App, selector: string) => app.page.locator(selector).first().dispatchEvent("click");

for (const language of readdirSync("src-ui/locales").map((file) => file.replace(".ftl", ""))) {
  const settings = { "large-text": language === "es", motion: false };
  const style = settings["large-text"] ? `${language} in large text` : language;
  const dress = async (app: App, layout?: string) => {
    await app.request({ settings: { ...settings, layout } });
    await app.request({ screen: { language } });
    await app.reload();
    await expect(app.page.locator("html")).toHaveAttribute("lang", language);
  };

  for (const layout of ["table", "upright"]) {
    test(`Order's Up! fits, ${layout}, ${style}`, async ({ app, page }) => {
      await dress(app, layout);
      for (const count of [2, 3, 4, 5, 6]) {
        await tiles(app, longNames(count), { take: { face: "orders-up", seat: count - 1 } });
        await expect(page.locator(".pile")).toHaveCount(18);
        await atEverySize(page, `${count} players taking`);
        if (count % 3) continue;
        await tap(app, ".pile:last-child");
        await atEverySize(page, `${count} players placing`);
        await tiles(app, longNames(count), { trade: { owing: [] } });
        await tap(app, ".whole[data-state=offered]");
        await atEverySize(page, `${count} players trading`);
      }
      await app.stage("orders-up", longNames(6), { checks: 2 }, aboutToWin);
      await tap(app, ".pile[data-state]");
      await page.locator(".call").waitFor();
      await atEverySize(page, "calling");
      await tap(app, ".call");
      await page.locator(".victory").waitFor();
      await atEverySize(page, "won");
      await tap(app, ".afterwards button:nth-child(2)");
      await page.locator(".replaying").waitFor();
      await atEverySize(page, "replay");
    });
  }

  test(`First Served fits, ${style}`, async ({ app, page }) => {
    await dress(app);
    for (const count of [2, 3, 4, 5, 6, 7, 8]) {
      await cards(app, longNames(count), { target: 5 });
      if (count === 8) await atEverySize(page, "cover");
      await app.lift();
      await tap(app, "button.deck");
      await tap(app, "[data-card=health-inspection]");
      await atEverySize(page, `${count} players choosing`);
    }
    await tap(app, "[data-verb=play]");
    await atEverySize(page, "aiming");
    await tap(app, ".player .whole");
    await page.locator(".hand-over").waitFor();
    await atEverySize(page, "handing over");

    await cards(app, longNames(8), { "open-hands": true, "spot-it-yourself": true });
    await tap(app, "button.deck");
    await tap(app, "[data-card=health-inspection]");
    await atEverySize(page, "open hands");

    await app.stage("first-served", longNames(8), {}, (position) =>
      deal(position, [["dough", "cheese", "tomato", "mushroom", "olives"]], { call: { seat: 0 } }),
    );
    await app.lift();
    await tap(app, "[data-verb=call]");
    await page.locator(".victory").waitFor();
    await atEverySize(page, "won");
    await tap(app, ".afterwards button:nth-child(2)");
    await page.locator(".replaying").waitFor();
    await atEverySize(page, "replay");
  });

  test(`the tutorials fit, ${style}`, async ({ app, page }) => {
    await dress(app);
    for (const game of ["orders-up", "first-served"]) {
      await tap(app, `[data-game=${game}] .button`);
      await page.locator("[data-state=hinted]").waitFor();
      await atEverySize(page, game);
      await app.reload();
    }
  });
}

test("nothing sits under a notch or a system bar", async ({ app, page, context }) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 24, right: 24, bottom: 24, left: 24 } });
  await app.request({ settings: { motion: false } });
  await tiles(app, longNames(6), "roll");
  await expect.poll(() => page.evaluate(faults, 24)).toEqual([]);
  await cards(app, longNames(8));
  await expect.poll(() => page.evaluate(faults, 24)).toEqual([]);
});
