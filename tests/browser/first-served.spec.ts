import { expect } from "@playwright/test";
import { STILL, changeSettings, players, test, type App, type Json } from "../support/app";
import { ANA, draw, pick } from "../support/cards";
import { centre, fingers } from "../support/hands";
import { patienceOf } from "../support/patience";
import { deal } from "../support/positions";
import { stopClock } from "../support/time";

test.use(STILL);

async function playCard(app: App, card: string, edit?: (position: Json) => void) {
  await draw(app, card, {}, edit);
  await pick(app, card);
  await app.press("Play it");
}

async function handOver(app: App, wanted: string) {
  await app.says(".prompt", wanted);
  await app.lift();
}

test("drumming cannot lift the cover, which shows and speaks no card", async ({ app, page }) => {
  await page.clock.install();
  await draw(app, "bun");
  await app.says("[role=status]", "Ana drew Bun");
  await app.says(".meal:nth-child(3)", "4 of 5");
  await pick(app, "bun");
  // The clock stands still between taps, so that each comes exactly this long after the first.
  await stopClock(page, 60_000);
  const spot = (await centre(page, "[data-verb=discard]"))!;
  for (let delay = 0; delay <= 600; delay += 60) {
    await page.clock.runFor(delay ? 60 : 1000);
    await page.touchscreen.tap(spot.x, spot.y);
    await app.settle();
  }
  await page.clock.resume();
  await page.locator(".lift:enabled").waitFor();
  await app.says(".lift", "Ben");
  await expect(page.locator("[data-card], [data-mark]")).toHaveCount(0);
  expect(await page.locator("main").textContent()).not.toMatch(/Bun|of 5/);
});

test("the marks on a recipe add up to its count, Substitutes included", async ({ app, page }) => {
  await draw(app, "substitute");
  await app.says(".meal:nth-child(3)", "5 of 5");
  await expect(page.locator(".meal:nth-child(3) [data-mark]")).toHaveCount(5);
  await expect(page.locator(".meal:nth-child(3)").getByRole("img", { name: "by a Substitute" })).toHaveCount(1);
});

test("a card says which meals it goes in, as a list in the app's language", async ({ app }) => {
  await draw(app, "bun");
  await pick(app, "cheese");
  await app.says(".notepad", "Cheese: part of Cheeseburger and Pizza.");
  await changeSettings(app, { language: "de" });
  await draw(app, "bun");
  await pick(app, "cheese");
  await app.says(".notepad", "Cheeseburger und Pizza.");
});

test("going to the background covers the hand, and the peek shows", async ({ app, page }) => {
  await draw(app, "bun");
  await app.setHidden(true);
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await app.setHidden(false);
  await app.press("Keep playing");
  await app.says(".notepad", "uncovered before");
  await app.lift();
  await app.says(".notepad", "uncovered before");
});

test("losing the focus hides a hand before the next frame, and leaves a covered table alone", async ({ app, page }) => {
  const isHiddenAtOnce = () =>
    page.evaluate(async () => {
      dispatchEvent(new Event("blur"));
      await new Promise(requestAnimationFrame);
      const dialog = document.querySelector("dialog[open]");
      return dialog && getComputedStyle(dialog, "::backdrop").backgroundColor.startsWith("rgb(");
    });
  await draw(app, "bun");
  expect(await isHiddenAtOnce()).toBe(true);
  await app.press("Keep playing");
  await expect(page.locator("[data-card]")).toHaveCount(0);
  expect(await isHiddenAtOnce()).toBe(null);
});

test("Menu Swap, and a call out of turn behind a cover", async ({ app }) => {
  await playCard(app, "menu-swap");
  await app.press("Taco");
  await app.press("Stir-fry");
  await expect(app.button("Take back")).toBeDisabled();
  await handOver(app, "Cleo is needed");
  await app.press("Order Up!");
  await app.says(".victory", "Cleo serves Stir-fry");
});

test("86 It! takes a meal off, and says why it cannot take the last", async ({ app }) => {
  await playCard(app, "eighty-six");
  await app.press("Taco");
  await app.says(".meal:nth-child(2)", "86’d");
  await draw(app, "eighty-six", {}, (position) =>
    Object.assign(position.menu, { on: ["pizza"], "eighty-sixed": ["taco", "cheeseburger"] }),
  );
  await pick(app, "eighty-six");
  await app.says(".notepad", "The last meal cannot come off");
  await expect(app.button("Play it")).toHaveCount(0);
});

test("Restock brings the only meal back without asking which", async ({ app }) => {
  await playCard(app, "restock", (position) => (position.menu["eighty-sixed"] = ["chicken-salad"]));
  await app.says("[role=status]", "Ana brought Chicken salad back");
});

test("Ingredient Swap, and its victim is told what was lost and gained", async ({ app, page }) => {
  await playCard(app, "ingredient-swap");
  await app.press("Ben");
  await app.tap(page.locator(".fan button").nth(2));
  await pick(app, "rice");
  await app.press("Give it");
  await handOver(app, "Pass the screen to Ben");
  await app.says(".notepad", /^Ana took Onion from you.Ana gave you Rice.$/);
  await app.says("[data-card=rice]", "New");
});

test("Plate Drop is chosen behind a cover, and play goes on without another", async ({ app, page }) => {
  await playCard(app, "plate-drop");
  await handOver(app, "Ben has two cards to drop");
  for (const place of [0, 1, 2]) await app.tap(page.locator(".hand .card").nth(place));
  expect(await page.locator(".hand .card").evaluateAll((cards) => cards.map((card) => card.ariaPressed).join())).toBe(
    "false,true,true,false,false",
  );
  await app.press("Drop these");
  await app.says(".prompt", /Ben, (let one card go|you have a meal)/);
});

test("Chef's Special goes round in secret, ending with whoever plays next", async ({ app }) => {
  await playCard(app, "chefs-special");
  for (const [name, card] of [
    ["", "rice"],
    ["Cleo", "pepper"],
    ["Ben", "onion"],
  ] as const) {
    if (name) await handOver(app, `${name} has a card to pass`);
    await pick(app, card);
    await app.press("Pass it left");
  }
  await app.says(".notepad", /^Ana gave you Rice.You gave Onion to Cleo.$/);
});

test("Health Inspection skips a player", async ({ app }) => {
  await playCard(app, "health-inspection");
  await app.press("Ben");
  await app.says(".lift", "Cleo");
});

test("Spot it yourself points out nothing, and a call names its meal", async ({ app, page }) => {
  await draw(app, "olives", { "spot-it-yourself": true, target: 1 });
  await expect(page.locator("[data-mark], .platter:not([data-empty])")).toHaveCount(0);
  await expect(app.button("Hint")).toBeDisabled();
  await pick(app, "rice");
  await app.press("Order Up!");
  await app.press("Taco");
  await app.says(".notepad", "You called Taco, but do not have it");
  await expect(app.button("Order Up!")).toHaveCount(0);

  await draw(app, "olives", { "spot-it-yourself": true, target: 1 });
  await app.press("Order Up!");
  await app.press("Pizza");
  await app.says(".prompt", "Ana wins the match");
});

test("Open hands has no covers, and the table may redeal", async ({ app, page }) => {
  await draw(app, "bun", { "open-hands": true });
  await expect(page.locator(".open-hand")).toHaveCount(3);
  await app.press("Cleo");
  await app.says(".prompt", "These are Cleo’s cards. It is Ana’s move.");
  await app.press(/Back to \W?Ana/);
  await pick(app, "bun");
  await app.press("Discard");
  await app.says(".prompt", "Ben, let one card go");
  for (const button of ["Pause", "Redeal", "We all agree"]) await app.press(button);
  await app.says(".prompt", "Cleo, pick at least 3 meals");
  const meal = (await centre(page, ".meal[data-listing=on]"))!;
  await patienceOf(page).tap(meal, () => page.touchscreen.tap(meal.x, meal.y));
  await expect(app.button("Deal")).toHaveCount(0);
});

test("a bot takes over a seat, waits while play is paused, and gives the seat back", async ({ app, page }) => {
  await draw(app, "bun");
  for (const button of ["Pause", "Players"]) await app.press(button);
  const seat = page.getByLabel(/Who plays for \W?Ana/);
  await seat.selectOption({ label: "Chef bot" });
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await page.waitForTimeout(1500);
  expect((await app.position()).phase).toBe("discard");
  await page.keyboard.press("Escape");
  await app.press("Keep playing");
  await app.says(".lift", "Ben");
  for (const button of ["Pause", "Players"]) await app.press(button);
  await seat.selectOption({ label: "Person" });
  await expect.poll(async () => (await app.save()).players[0]["stand-in"]).toBe(null);
});

test("under Open hands a call after a discard is still the caller's", async ({ app }) => {
  await draw(app, "olives", { "spot-it-yourself": true, "open-hands": true });
  await pick(app, "rice");
  await app.press("Discard");
  await app.says(".prompt", "Ben, let one card go");
  await app.press("Order Up!");
  await app.says(".prompt", "Who is calling?");
  for (const button of ["Ana", "Pizza"]) await app.press(button);
  await app.says(".victory", "Ana serves Pizza");
});

test("bots wait for a meal to be named, and a hand can be covered while they play", async ({ app, page }) => {
  await page.clock.install();
  const seats = players(3, (seat) => (seat ? { bot: "trainee" } : {}));
  await app.stage("first-served", seats, { "spot-it-yourself": true }, (position) => {
    deal(position, [ANA]);
    position.turn = 1;
  });
  await app.says(".prompt", "Ana, lift the lid to play on");
  await stopClock(page, 60_000);
  const tap = async (selector: string) => (
    await page.clock.runFor(500),
    await fingers(page).tap(selector),
    app.settle()
  );
  await page.clock.runFor(1000);
  await tap(".lift");
  await tap("[data-verb=call]");
  await page.clock.runFor(10_000);
  await app.says(".prompt", "Which meal have you made?");
  expect((await app.save()).moves).toEqual([]);

  await tap(".verbs > div > .button");
  await page.clock.runFor(900);
  await expect.poll(async () => (await app.save()).moves.length).toBeGreaterThan(1);
  await tap(".verbs > .round:last-child");
  await expect(page.locator("[data-card]")).toHaveCount(0);
});

test("pausing covers the hand, and keeps its draws out of the log", async ({ app, page }) => {
  await draw(app, "bun");
  for (const button of ["Pause", "What happened"]) await app.press(button);
  await app.says(".log", /^Ana drew a card.$/);
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await app.says(".prompt", "Ana’s turn goes on");
});

test("closing a replay between rounds goes back to the match", async ({ app }) => {
  await draw(app, "olives", { target: 3 });
  for (const button of ["Order Up!", "Replay", "One move on", "Close the replay", "Next round"])
    await app.press(button);
  await app.says(".prompt", "Ana, pick at least 3 meals");
});
