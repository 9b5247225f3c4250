// The little helper's seat.
import { expect } from "@playwright/test";
import { STILL, players, test } from "../support/app";
import { centre } from "../support/hands";
import { cards } from "../support/tables";

test.use(STILL);

test("a helper's slaps always ring, cost nothing, and spoil nobody else's tap", async ({ app, page, context }) => {
  await app.tap(".game-box >> nth=0");
  await app.press("New");
  await app.tap(".name-plate >> nth=2");
  await app.tap(page.getByRole("switch", { name: /^Little helper/ }), "click");
  for (const button of ["Done", "Start"]) await app.press(button);
  await expect(page.locator(".seat").last().locator(".space")).toHaveCount(3);

  const [drum, die] = [(await centre(page, "[data-drum]"))!, (await centre(page, ".die"))!];
  const cdp = await context.newCDPSession(page);
  const slap = async (...touchPoints: { x: number; y: number }[]) => {
    await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.waitForTimeout(500);
  await slap(drum, die);
  await page.locator(".zone.live").first().waitFor();
  await expect(page.locator("[data-drum]")).toHaveAttribute("data-drum", "true");
  while (await page.locator(".zone.live").count()) {
    await slap(drum);
    await expect(page.locator("[data-drum]:is(.foul, .barred)")).toHaveCount(0);
    await page.waitForTimeout(150);
  }
  const { log } = (await app.request("look")).scene.play.board["orders-up"];
  expect(JSON.stringify(log)).toMatch(/"landed"/);
  expect(JSON.stringify(log)).not.toMatch(/"seat":2,[^}]*"mistake":"/);
});

test("a helper's cards need no cover, and those that they need stay in the hand", async ({ app, page }) => {
  await cards(
    app,
    players(3, (seat) => ({ "is-helper": seat === 0 })),
  );
  await expect(page.locator(".hand [data-card]")).toHaveCount(6);
  await expect(page.locator(".hand [data-kept]")).toHaveText(["Bun", "Beef", "Substitute"]);
  await app.tap(".hand [data-card=beef]");
  await app.says(".notepad", "Keep that one");
  await app.tap(".hand [data-card=mushroom]");
  await app.tap("[data-verb=discard]");
  await page.locator(".lift").waitFor();
  await expect(page.locator(".open-hand [data-card]")).toHaveCount(5);
});
