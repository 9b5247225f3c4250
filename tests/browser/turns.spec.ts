// A turn of First Served: its taps, its drags, and its waits.
import { expect, type Page } from "@playwright/test";
import { players, test, type App } from "../support/app";
import { whatNext } from "../support/autoplay";
import { ANA, draw, pick, stageDraw } from "../support/cards";
import { centre, fingers } from "../support/hands";
import { deal } from "../support/positions";

const cardsOf = (page: Page) =>
  page.locator(".hand [data-card]").evaluateAll((all) => all.map((it) => it.getAttribute("data-card")));
const lastMove = async (app: App) => (await app.save()).moves.at(-1)["first-served"][1];

test("a plain turn takes three taps, from cover to cover", async ({ app, page }) => {
  await stageDraw(app, "bun");
  await page.locator(".lift:enabled").waitFor();
  let taps = 0;
  while (taps < 6 && !(await page.locator(".cover h2", { hasText: "Ben" }).count())) {
    const next = await page.evaluate(whatNext);
    const isChoice = await page.locator(".hand:not(:has([data-state=picked]))").count();
    await fingers(page).tap(isChoice ? "[data-card=bun]" : (next as { tap: string }).tap);
    taps += 1;
    await page.waitForTimeout(300);
  }
  expect([taps, await lastMove(app)]).toEqual([3, { discard: "bun" }]);
});

test("the drawn card flies in, and the hand lies by its nearest meal and stays put", async ({ app, page }) => {
  await stageDraw(app, "bun");
  await Promise.all([page.waitForFunction(() => document.querySelector("#flights > div")), app.lift()]);
  const sorted = ["dough", "cheese", "tomato", "mushroom", "bun", "rice"];
  expect(await cardsOf(page)).toEqual(sorted);
  const places = () => page.locator(".hand .card").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().x));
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
  await app.says(".cover h2", "Ben is next");
  const showed = page.evaluate(async () => {
    while (!document.querySelector(".cover h2")?.textContent?.includes("Ana")) {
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

test("the cover faces every player, and pictures the last turns", async ({ app, page }) => {
  await draw(app, "health-inspection", { target: 2 });
  await pick(app, "health-inspection");
  await app.press("Ben");
  await expect(page.locator(".turn")).toHaveCount(2);
  await expect(page.getByRole("img", { name: /Ana\W* played \W*Health Inspection\W* on \W*Ben/ })).toBeVisible();
  const facing = () => page.locator(".player").evaluateAll((all) => all.map((it) => getComputedStyle(it).rotate));
  expect(await facing()).toEqual(["0deg", "180deg", "180deg"]);
  await expect(page.locator(".tally")).toHaveText(["0/2", "0/2", "0/2"]);
  await app.lift();
  expect(await facing()).toEqual(["none", "none", "none"]);
});

for (const way of ["touch", "mouse"]) {
  test(`a card is dragged by ${way} to the discards, a player or a meal`, async ({ app, page }) => {
    const cdp = await page.context().newCDPSession(page);
    const drag = async (card: string, to: string) => {
      // The last card may still be sliding back.
      await page.waitForTimeout(500);
      const [start, end] = [(await centre(page, `.hand [data-card=${card}]`))!, (await centre(page, to))!];
      const path = [0.3, 0.6, 1].map((part) => ({
        x: start.x + (end.x - start.x) * part,
        y: start.y + (end.y - start.y) * part,
      }));
      if (way === "mouse") {
        await page.mouse.move(start.x, start.y);
        await page.mouse.down();
        for (const { x, y } of path) await page.mouse.move(x, y);
        return page.mouse.up();
      }
      await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (const at of path) await cdp.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const made = expect.poll(() => lastMove(app));

    await draw(app, "health-inspection");
    await drag("health-inspection", ".meal");
    await drag("rice", ".player:nth-child(2)");
    await expect(page.locator("[data-state=picked], [data-dragged], [data-drop]")).toHaveCount(0);
    await made.toBe("draw");
    await drag("health-inspection", ".player:nth-child(3)");
    await made.toEqual({ play: { "health-inspection": 2 } });

    await draw(app, "menu-swap");
    await drag("menu-swap", ".meal:nth-child(2)");
    await app.press("Stir-fry");
    await made.toEqual({ play: { "menu-swap": { off: "taco", on: "stir-fry" } } });

    await draw(app, "plate-drop");
    await drag("plate-drop", ".player:nth-child(2)");
    await app.lift();
    for (const card of ["beef", "onion"]) await drag(card, ".discards");
    await expect(page.locator(".hand .card")).toHaveCount(6);
    expect((await app.save()).moves.at(-2)["first-served"][1]).toEqual({ drop: ["beef", "onion"] });
    await drag("onion", ".discards");
    await made.toEqual({ discard: "onion" });
  });
}

test("the dealer deals with one tap", async ({ app }) => {
  await app.stage("first-served", players(5));
  await app.press("Deal");
  await app.says(".cover h2", "Ben is next");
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
  await page.clock.pauseAt(Date.now() + 60_000);
  await fingers(page).tap("[data-verb=discard]");
  await app.button("Hurry up").waitFor();
  await page.clock.runFor(1000);
  await expect(app.button("Take back")).toBeEnabled();
  await fingers(page).tap(".meal");
  for (const moves of [4, 6, 9]) {
    await page.clock.runFor(160);
    await expect.poll(async () => (await app.save()).moves.length).toBe(moves);
  }
  await app.says(".prompt", "Ana, choose a card");
});
