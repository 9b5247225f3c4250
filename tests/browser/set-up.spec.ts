import { expect, type Page } from "@playwright/test";
import { NAMES, players, test } from "../support/app";

const names = (page: Page) =>
  expect.poll(() => page.locator(".who input").evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value)));
const box = (game: string) => `[data-game=${game}] .game-box`;

test("a refused set-up says why until it is mended or left, and keeps what was typed", async ({ app, page }) => {
  await app.tap(page.locator(".game-box").first());
  const name = page.getByLabel(/Name of player \W?1/);
  await name.fill("A name that is far too long");
  await app.press("Start");
  await app.says(".banner", "at most 20 characters");
  await expect(name).toHaveValue("A name that is far too long");
  await name.fill("Ana");
  await expect(page.locator(".banner")).toHaveCount(0);
  await page.getByLabel(/Name of player \W?2/).fill("ＡＮＡ");
  await app.press("Start");
  await app.says(".banner", "Two players are called");
  await page.evaluate(() => history.back());
  await page.locator(".home").waitFor();
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("players are reordered and recoloured, and whoever starts keeps their turn", async ({ app, page }) => {
  await app.tap(page.locator(".game-box").first());
  await page.getByLabel(/Name of player \W?2/).fill("美咲");
  await app.press("美咲");
  await app.press("Add a bot");
  await app.tap(app.button("Move up a seat").nth(1));
  await app.press(/Colour: \W?blue/);
  await app.press("Start");
  await app.says(".prompt", "美咲, roll the die");
  expect((await app.save()).players).toMatchObject([
    { name: "美咲", colour: "purple" },
    { name: "Player 2" },
    { bot: "cook" },
  ]);
});

test("names and choices outlast Escape, the rules, Back and a reload", async ({ app, page }) => {
  await app.tap(box("orders-up"));
  await page.getByLabel("Fair bell").check();
  const name = page.locator(".who input").first();
  await name.fill("Ana");
  await name.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await expect(name).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(name).not.toBeFocused();
  for (const button of ["Rules", "Close", "Back"]) await app.press(button);
  await app.reload();
  await app.tap(box("orders-up"));
  await names(page).toEqual(["Ana", ""]);
  await expect(page.getByLabel("Fair bell")).toBeChecked();

  for (const button of ["Start", "Pause", "Save and leave", "Records"]) await app.press(button);
  await app.says(".page", "Play a game");
  await app.press("Back");
  await app.tap(box("orders-up"));
  await names(page).toEqual(["Ana", ""]);
});

test("nobody is dropped for good, by a smaller table or by a slip", async ({ app, page }) => {
  await app.stage("first-served", players(8));
  for (const button of ["Pause", "Save and leave"]) await app.press(button);
  await app.tap(box("orders-up"));
  await app.says(".bench", /The table is full.*Gus.*Hana/);
  await app.press("Remove this player");
  await app.tap(page.locator(".bench button", { hasText: "Fay" }));
  for (const button of ["Start", "Pause", "Save and leave"]) await app.press(button);
  await app.reload();
  await app.tap(box("first-served"));
  await names(page).toEqual(NAMES);
});
