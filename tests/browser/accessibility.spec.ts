import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { players, test } from "../support/app";
import { aboutToWin, deal } from "../support/positions";
import { cards, tiles } from "../support/tables";

test("axe finds no violation on any screen, light or dark", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const check = async (screen: string) => {
    await page.locator(screen).first().waitFor();
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      // There are no frames to gather, which would cost a new page each time. Dark differs only in its colours.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
      expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
    }
    expect(await page.locator("body").textContent()).not.toContain("⟦");
  };
  const visit = async (button: string | RegExp, screen: string) => {
    await app.press(button);
    await check(screen);
    await page.keyboard.press("Escape");
  };

  await tiles(app, players(6), { take: { face: "orders-up", seat: 0 } });
  await check(".pile");
  await app.press("Pause");
  await visit("Rules", ".rules");
  await app.stage("orders-up", players(2), {}, aboutToWin);
  await app.tap(page.locator(".pile[data-state]").first(), "click");
  await check(".call");
  await app.press("Check Please!");
  await check(".victory");

  await app.stage("first-served", players(3));
  await check("[data-stage=deal]");
  await cards(app, players(8));
  await check(".lift");
  await app.lift();
  await app.tap(page.locator("[data-card=health-inspection]"), "click");
  await check("[data-verb=play]");
  await app.press("Pause");
  await check(".pause-menu");
  await visit("Rules", ".rules");
  await visit("What happened", ".log");
  await visit("Players", ".seats");
  await visit("Redeal", "dialog .row");
  await app.stage("first-served", players(3), {}, (position) =>
    deal(position, [["dough", "cheese", "tomato", "mushroom", "olives"]], { call: { seat: 0 } }),
  );
  await app.lift();
  await app.press("Order Up!");
  await check(".victory");
  await visit("Pull up a chair", ".chair");
  await visit("Replay", ".replaying");
  await app.press("Home");

  await check(".shortcut");
  for (const button of ["Saved games", "Don’t count"]) await app.press(button);
  await app.passGate();
  await check(".struck");
  await app.press("Back");
  await app.press("Our kitchen");
  await check(".shop");
  await app.press("The Diner");
  await check(".helping");
  await visit("Paint", ".paper");
  await app.press("Order’s Up!");
  await visit("Copy our box", ".box-check");
  for (let depth = 0; depth < 2; depth++) await app.press("Back");
  await app.press("Shifts");
  await check(".who");
  await app.press("Ana");
  await check(".shift");
  await visit(/^Shift \W?1\W?:/, ".briefing");
  await visit("My diner", ".unwrapped");
  await visit("Stickers", ".sticker");
  await app.press("People");
  await check(".record");
  await app.press(/Change \W?Ana/);
  await check(".keypad");
  await app.passGate();
  await check(".swatches");
  for (const button of ["Close", "Back"]) await app.press(button);
  await app.press("Settings");
  await check(".switch");
  await visit("Check this device", ".report");
  await visit("About", "pre:has-text('Fredoka')");
  await page.keyboard.press("Escape");
  await app.tap(page.locator(".game-box").first(), "click");
  await check(".laid");
  await visit("House rules", ".pictured");
  await app.press(/Change \W?Ana/);
  await check(".either");
  await visit("I am someone else", ".swatches");
  await visit("Warm up", ".pads");
});
