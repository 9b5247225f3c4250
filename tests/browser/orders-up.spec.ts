import { expect } from "@playwright/test";
import { players, test } from "../support/app";
import { centre } from "../support/hands";
import { CHECKS, aboutToWin, fill, relay } from "../support/positions";
import { Race } from "../support/race";

const offered = (kind: string) => `${kind}[data-state=offered]`;

for (const viewport of [
  { width: 1180, height: 820 },
  { width: 844, height: 390 },
]) {
  test(`a wild is moved by taking its dish, and the move taken back, at ${viewport.width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.stage("orders-up", players(2), { checks: 1 }, (position) => {
      const check = position.seats[0][0];
      relay(position, (take) => {
        check.tiles[0] = take("special-of-the-day");
        const dish = CHECKS[check.id]![0]!;
        position.serving.push(take(dish), take(dish), take(dish), take(dish), take("free-dessert"));
      });
      position.phase = { take: { face: "free-meal", seat: 0 } };
    });
    await app.tap(page.locator(offered(".pile")).first());
    await app.tap(page.locator("button.space").last());
    await app.says(".prompt", "That space is for");
    await app.tap(offered(".space"));
    await app.says(".prompt", "choose where the wild moves to");
    await app.tap(page.locator(offered(".space")).last());
    await app.says(".news", "Ana moved Special of the Day");
    expect((await app.position()).seats[0][0].tiles[5]).toBe("special-of-the-day");
    await app.press("Take back");
    await app.says(".prompt", "Ana, take a tile");
  });
}

test("the forced swap picks both checks, and leaves out a finished one", async ({ app, page }) => {
  await app.stage("orders-up", players(3), { checks: 3 }, (position) => {
    relay(position, () => fill(position, position.seats[1][0], [0, 1, 2, 3, 4, 5]));
    position.phase = { trade: { owing: [] } };
  });
  await expect(page.locator(offered(".whole"))).toHaveCount(3);
  await app.tap(page.locator(".whole").last());
  await app.says(".prompt", "First choose a check of your own");
  await app.tap(".done .whole");
  await app.says(".prompt", "A finished check cannot be traded");
  await app.tap(page.locator(offered(".whole")).first());
  await expect(page.locator(offered(".whole"))).toHaveCount(5);
  await app.tap(page.locator(offered(".whole")).last());
  await app.says(".news", "Ana traded checks with Cleo");
});

test("what cannot be played says why, and a hint gives its reason", async ({ app, page }) => {
  await app.stage("orders-up", players(2));
  await app.tap(page.locator(".stack").first());
  await app.says(".prompt", "You draw only on a take");
  await app.edit((save) => (save.position["orders-up"].phase = { take: { face: "free-meal", seat: 0 } }));
  await app.press("Hint");
  await app.says(".prompt", "Chef says");
  await expect(page.locator("[data-state=hinted]")).toHaveCount(1);
  await app.tap(".die");
  await app.says(".prompt", "Free Meal: the roller takes a tile");
  await app.says(".prompt", "Chef says");
});

test("a taken tile is seen in its space only once it has flown there", async ({ app, page }) => {
  await app.stage("orders-up", players(2), {}, aboutToWin);
  const hiddenInFlight = await page
    .locator(offered(".pile"))
    .first()
    .evaluate(async (pile: HTMLElement) => {
      pile.click();
      while (!document.querySelector("#flights > div")) await new Promise(requestAnimationFrame);
      const tiles = [...document.querySelectorAll(".space.filled > .art")];
      return tiles.filter((tile) => !tile.checkVisibility({ visibilityProperty: true })).length;
    });
  expect(hiddenInFlight).toBe(1);
  await expect(page.locator("#flights > div, .space [data-in-flight]")).toHaveCount(0);
});

test("a tap is not lost after a finger's tile has vanished under it", async ({ app, page }) => {
  const race = await Race.at(app);
  await app.stage("orders-up", players(2), {}, aboutToWin);
  await race.land([[{ id: 0, ...(await centre(page, offered(".pile")))! }]]);
  await page.locator(offered(".pile")).first().dispatchEvent("click");
  await page.locator(".call").waitFor();
  await race.lift();
  await page.waitForTimeout(500);
  await race.slap({ id: 0, ...(await centre(page, ".call"))! });
  await app.says(".victory", "Ana wins");
});

test("seats face their players or stand upright, and turning the screen keeps the game", async ({ app, page }) => {
  const turns = () => page.locator(".seat-place").evaluateAll((seats) => seats.map((seat) => seat.style.rotate));
  await app.stage("orders-up", players(4));
  expect(await turns()).toEqual(["0deg", "90deg", "180deg", "270deg"]);
  await page.setViewportSize({ width: 820, height: 1180 });
  await app.press("Pause");
  await app.press("Settings");
  await app.press("All upright");
  await expect.poll(turns).toEqual(["0deg", "0deg", "0deg", "0deg"]);
  await app.says(".prompt", "Ana, roll the die");
});
