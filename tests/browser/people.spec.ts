// People, the gate, the ladder and the sticker book.
import { expect } from "@playwright/test";
import { gateDigits, players, test } from "../support/app";
import { afterAWin, winTiles } from "../support/wins";

test("a person is renamed, merged, parted, removed and brought back with their records", async ({ app, page }) => {
  for (const name of ["Ana", "Anna"])
    await afterAWin(
      app,
      players(2, (seat) => (seat ? {} : { name })),
    );
  for (const button of ["People", /Change \W?Ana\W?$/, "Dino"]) await app.press(button);
  await page.getByRole("textbox").fill("ben");
  await page.keyboard.press("Enter");
  await app.says("dialog .warning", "Somebody else is called ben");
  await page.getByRole("textbox").fill("Ana María");
  await app.press(/Merge with \W?Anna/);
  await app.passGate();
  await app.press("Done");
  await app.says(".record h2", /^Ana María2 games, 2 wins\nBen2 games, 0 wins$/);
  await expect(page.getByRole("img", { name: /Against \W?Ana María\W+ won \W?0\W+ lost \W?2/ })).toBeVisible();

  for (const button of [/Change \W?Ana/, /Part from/, "Remove"]) await app.press(button);
  await app.says(".record h2", /^Ben2 games, 0 wins\nAnna1 game, 1 win$/);
  await app.press("Bring back");
  await expect(page.locator(".record header [data-art=portrait-dino]")).toBeVisible();
  for (const button of [/Change \W?Ben/, "Remove", /Delete \W?Ben/, "Delete"]) await app.press(button);
  await expect(page.locator(".removed")).toHaveCount(0);
  await expect(page.locator(".record")).toHaveCount(2);
});

test("somebody who is called after their face is called after the next one", async ({ app }) => {
  await app.tap("[data-game=orders-up] .game-box");
  for (const button of ["Start", "Pause", "Save and leave", "People", /Change \W?Fox/, "Frog", "Done"])
    await app.press(button);
  await app.says(".record .name", /^Frog$/);
});

test("one wrong number closes the gate, and deletes nothing", async ({ app, page }) => {
  await app.stage("orders-up", players(2));
  for (const button of ["Pause", "Save and leave", "Saved games", "Delete"]) await app.press(button);
  const [first, , third] = gateDigits(await page.locator(".wanted").innerText());
  for (const digit of [first!, third!]) await app.press(digit);
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(app.button("Resume")).toBeVisible();
});

test("winning a shift opens the next, and puts stickers in the book", async ({ app, page }) => {
  await app.press("Stickers");
  await expect(page.locator(".rebus")).toHaveCount(30);
  for (const button of ["Back", "Shifts"]) await app.press(button);
  await expect(page.locator(".shift:enabled")).toHaveCount(1);
  await app.tap(".shift:enabled");
  await page.locator(".orders-up").waitFor();
  await winTiles(app);
  await expect(page.locator(".new-stickers img")).toHaveCount(3);
  await app.press("Next shift");
  await expect(page.locator(".first-served .player .name")).toHaveText(["Fox", "Mo"]);

  for (const button of ["Pause", "Save and leave", "Shifts"]) await app.press(button);
  await expect(page.locator(".shift:enabled")).toHaveCount(2);
  for (const button of ["Back", "Stickers"]) await app.press(button);
  const earned = page.locator(".earned img");
  await expect
    .poll(() => earned.evaluateAll((all: HTMLImageElement[]) => all.map((it) => it.naturalWidth > 0)))
    .toEqual([true, true, true]);
  const pictures = await page
    .locator(".rebus .art")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundImage));
  expect(pictures).not.toContain("none");
});
