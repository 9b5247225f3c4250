import { expect } from "@playwright/test";
import { players, start, test, type App, type Json } from "../support/app";
import { centre } from "../support/hands";
import { CHECKS, aboutToWin, fill, relay } from "../support/positions";
import { Race } from "../support/race";
import { countFlights, stopClock } from "../support/time";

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

test("a tile that fits two spaces asks which, and a third says what it is for", async ({ app, page }) => {
  await app.stage("orders-up", players(2), { checks: 2 }, (position) => {
    relay(position, (take) => position.serving.push(take("free-dessert")));
    position.phase = { take: { face: "free-meal", seat: 0 } };
  });
  await app.tap(".pile:has([data-art=free-dessert])");
  await expect(page.locator(offered(".space"))).toHaveCount(2);
  await app.tap(page.locator("button.space").first());
  await app.says(".prompt", "That space is for");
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

/** Ana has a take, and of the face-up tiles only the first dish on her check fits. Returns it and one that does not. */
async function oneTileFits(app: App, options: Json) {
  await app.request(start("orders-up", players(2), { checks: 1, ...options }));
  let tiles: string[] = [];
  await app.edit(({ position: { "orders-up": position } }) => {
    const dishes = CHECKS[position.seats[0][0].id]!;
    tiles = [dishes[0]!, CHECKS.flat().find((dish) => !dishes.includes(dish))!];
    relay(position, (take) => position.serving.push(...[0, 1, 1, 1].map((index) => take(tiles[index]!))));
    position.phase = { take: { face: "free-meal", seat: 0 } };
  });
  return tiles.map((tile) => `.pile:has([data-art=${tile}])`) as [string, string];
}

test("even the only tile that fits is the player's to grab", async ({ app, page }) => {
  const [fits] = await oneTileFits(app, {});
  await app.says(".prompt", "Ana, take a tile");
  await expect(page.locator("[data-going-on]")).toHaveCount(0);
  await app.tap(fits);
  await expect(page.locator(".space.filled")).toHaveCount(1);
});

test("a hint shows the chef's choice, even with a misfit in hand", async ({ app, page }) => {
  const [fits, misfit] = await oneTileFits(app, { "find-it-yourself": true });
  await app.tap(misfit);
  await app.press("Hint");
  await expect(page.locator(fits)).toHaveAttribute("data-state", "hinted");
  await expect(page.locator(misfit)).not.toHaveAttribute("data-state");
});

test("on a phone the tile that is being placed stays in view, and a tap puts it back", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.stage("orders-up", players(6), { checks: 2 }, (position) => {
    relay(position, (take) => position.serving.push(take("free-entree")));
    position.phase = { take: { face: "free-meal", seat: 0 } };
  });
  await app.tap(".pile:has([data-art=free-entree])");
  await page.locator(".close-up").waitFor();
  await app.tap("[data-held]:has([data-art=free-entree])");
  await expect(page.locator(".close-up")).toHaveCount(0);
});

test("under Find it yourself nothing glows, a misfit bounces back for free, and a fit stays", async ({ app, page }) => {
  await page.clock.install();
  const [fits, misfit] = await oneTileFits(app, { "find-it-yourself": true });
  await stopClock(page, 500);
  const tap = async (selector: string) => {
    await page.locator(selector).first().dispatchEvent("click");
    await page.clock.runFor(50);
    await expect(page.locator("[data-state=offered], .passed-over")).toHaveCount(0);
  };
  const [before, flights] = [await app.position(), await countFlights(page)];
  await tap(".stack");
  await app.says(".prompt", "Look again");
  for (const [pile, space] of [
    [misfit, "button.space"],
    [fits, "button.space:last-of-type"],
  ] as const) {
    await tap(pile);
    await expect(page.locator(pile)).toHaveAttribute("data-state", "picked");
    const flown = await flights();
    await tap(space);
    await app.says(".prompt", "does not go there");
    expect(await flights()).toBeGreaterThan(flown);
  }
  expect(await app.position()).toEqual(before);
  await tap(fits);
  await page.locator("button.space").first().dispatchEvent("click");
  await expect(page.locator(".space.filled")).toHaveCount(1);
});

test("the glow comes back for a player who is stuck, even with the wrong tile in hand", async ({ app, page }) => {
  await page.clock.install();
  const [fits, misfit] = await oneTileFits(app, { "find-it-yourself": true });
  await app.tap(misfit);
  await page.clock.runFor(6000);
  await expect(page.locator(fits)).toHaveAttribute("data-state", "offered");
  await expect(page.locator(".space.filled")).toHaveCount(0);
});

test("whoever is one tile from winning flies a pennant with that dish", async ({ app, page }) => {
  await app.stage("orders-up", players(3), {}, aboutToWin);
  await expect(page.locator(".seat[data-nearly]")).toHaveAttribute("aria-label", "Ana");
  const dish = CHECKS[(await app.position()).seats[0][0].id]![0];
  await expect(page.locator(`.pennant [data-art=${dish}]`)).toBeVisible();
});
