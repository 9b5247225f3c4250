// A turn of First Served: its taps, its drags, and its waits.
import { expect, type Page } from "@playwright/test";
import { players, test, type App } from "../support/app";
import { ANA, draw, pick, stageDraw } from "../support/cards";
import { centre, drag, fingers } from "../support/hands";
import { deal } from "../support/positions";
import { countFlights, holdSkits, stopClock } from "../support/time";

const PHONE = { width: 390, height: 844 };

const cardsOf = (page: Page) =>
  page.locator(".hand [data-card]").evaluateAll((all) => all.map((it) => it.getAttribute("data-card")));
const lastMove = async (app: App) => (await app.save()).moves.at(-1)["first-served"][1];

for (const [screen, viewport] of Object.entries({ tablet: { width: 1180, height: 820 }, phone: PHONE })) {
  test(`a plain turn on a ${screen} is two touches: lift and flick`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await stageDraw(app, "bun");
    await app.lift();
    await page.waitForTimeout(500);
    const { x, y } = (await centre(page, "[data-card=bun]"))!;
    await drag(page, "[data-card=bun]", { x, y: y - 90 }, "flick");
    await app.says(".lift", "Ben");
    expect(await lastMove(app)).toEqual({ discard: "bun" });
  });
}

test("the drawn card flies in, and the hand lies by its nearest meal and stays put", async ({ app, page }) => {
  await stageDraw(app, "bun");
  const flights = await countFlights(page);
  await app.lift();
  await expect.poll(flights).toBeGreaterThan(0);
  const sorted = ["dough", "cheese", "tomato", "mushroom", "bun", "rice"];
  expect(await cardsOf(page)).toEqual(sorted);
  const places = () =>
    page.locator(".hand .card").evaluateAll((all) => all.map((it) => /translate\(.*?\)/.exec(it.style.transform)![0]));
  const before = await places();
  for (const card of ["rice", "cheese"]) await pick(app, card);
  await app.press("Hint");
  await app.says(".notepad", "Chef says");
  expect([await cardsOf(page), await places()]).toEqual([sorted, before]);
});

test("a slip is taken back from the next cover, and no card shows until its owner lifts", async ({ app, page }) => {
  await draw(app, "bun");
  await pick(app, "cheese");
  await app.press("Discard");
  await app.says(".lift", "Ben");
  const showed = page.evaluate(async () => {
    while (!document.querySelector(".lift")?.textContent?.includes("Ana")) {
      if (document.querySelector("[data-card]")) return true;
      await new Promise(requestAnimationFrame);
    }
    return document.querySelector("[data-card]") !== null;
  });
  await app.press("Take back");
  expect(await showed).toBe(false);
  await app.lift();
  expect(await cardsOf(page)).toContain("cheese");
});

test("a hand stays as its player has laid it out, by finger or by keys", async ({ app, page }) => {
  await draw(app, "bun");
  await drag(page, "[data-card=rice]", "[data-card=dough]");
  await expect.poll(() => cardsOf(page)).toEqual(["rice", "dough", "cheese", "tomato", "mushroom", "bun"]);
  await page.locator("[data-card=cheese]").focus();
  for (const order of [3, 4]) {
    await page.keyboard.press("Shift+ArrowRight");
    await expect(page.locator(".hand .card").nth(order)).toBeFocused();
  }
  await app.settle();
  await app.reload();
  await app.lift();
  expect(await cardsOf(page)).toEqual(["rice", "dough", "tomato", "mushroom", "cheese", "bun"]);
});

test("a card that is set aside is passed for a Chef's Special, with no hand-over", async ({ app, page }) => {
  await holdSkits(page);
  await draw(app, "bun", {}, (position) => {
    position.deck.splice(position.deck.indexOf("chefs-special"), 1);
    position.deck.splice(-1, 0, "chefs-special");
  });
  await app.press("Set aside for Chef’s Special");
  await app.says(".notepad", "Put a spare card here");
  await drag(page, "[data-card=rice]", ".saucer");
  await expect(page.locator("[data-card=rice] .spare")).toBeVisible();
  await drag(page, "[data-card=bun]", ".discards");
  await app.lift();
  await drag(page, "[data-card=chefs-special]", ".deck");
  await drag(page, "[data-card=beef]", ".deck");
  await app.says(".prompt", "Cleo has a card to pass");
  await app.lift();
  await pick(app, "pepper");
  await app.press("Pass it left");
  await expect(page.locator("[data-skit=pass] [data-art=card-back]")).toHaveCount(3);
  expect((await app.position()).hands[1]).toContain("rice");
});

for (const way of ["touch", "mouse"] as const) {
  test(`a card is dragged by ${way} to the counter, the discards, a player or a meal`, async ({ app, page }) => {
    const carry = (card: string, to: string) => drag(page, `.hand [data-card=${card}]`, to, way);
    const made = expect.poll(() => lastMove(app));

    await draw(app, "health-inspection");
    await carry("health-inspection", ".deck");
    await app.says(".prompt", "choose a player");
    await expect(page.locator("[data-dragged], .first-served [data-drop]")).toHaveCount(0);
    await made.toBe("draw");
    await carry("health-inspection", ".player:nth-child(3)");
    await made.toEqual({ play: { "health-inspection": 2 } });

    await draw(app, "menu-swap");
    await carry("menu-swap", ".meal:nth-child(2)");
    await app.press("Stir-fry");
    await made.toEqual({ play: { "menu-swap": { off: "taco", on: "stir-fry" } } });

    await draw(app, "plate-drop");
    await carry("plate-drop", ".deck");
    await made.toEqual({ play: "plate-drop" });
    await app.lift();
    for (const card of ["beef", "onion"]) await carry(card, ".discards");
    await expect(page.locator(".hand .card")).toHaveCount(6);
    expect((await app.save()).moves.at(-2)["first-served"][1]).toEqual({ drop: ["beef", "onion"] });
    await carry("onion", ".player:nth-child(3)");
    await made.toEqual({ discard: "onion" });
  });
}

test("a Mix Up is thrown away unplayed only on the discards themselves", async ({ app, page }) => {
  await draw(app, "plate-drop");
  await drag(page, "[data-card=plate-drop]", ".discards");
  await expect.poll(() => lastMove(app)).toEqual({ discard: "plate-drop" });
});

test("the dealer deals with one tap", async ({ app }) => {
  await app.stage("first-served", players(5));
  await app.press("Deal");
  await app.says(".lift", "Ben");
  expect((await app.position()).menu.on).toHaveLength(4);
});

test("bots wait a moment for a slip to be taken back, and a tap hurries them all", async ({ app, page }) => {
  await page.clock.install();
  const seats = players(4, (seat) => (seat ? { bot: "cook" } : {}));
  const far = ["onion", "onion", "beef", "olives", "rice"];
  await app.stage("first-served", seats, {}, (position) => {
    deal(position, [ANA, far, far, far.with(0, "bun").with(1, "bun").with(4, "dough")]);
    position.deck.sort((one: string, other: string) => Number(one === "lettuce") - Number(other === "lettuce"));
  });
  await app.lift();
  await pick(app, "rice");
  await stopClock(page, 60_000);
  await fingers(page).tap("[data-verb=discard]");
  await app.button("Hurry up").waitFor();
  await page.clock.runFor(1000);
  await expect(app.button("Take back")).toBeEnabled();
  await fingers(page).tap(".meal");
  for (const moves of [4, 6, 9]) {
    await page.clock.runFor(160);
    await expect.poll(async () => (await app.save()).moves.length).toBe(moves);
  }
  await app.says(".prompt", "Ana, let one card go");
});
