// A person's own diner, the street of shifts and the sticker book.
import { expect } from "@playwright/test";
import { STILL, changeSettings, players, test } from "../support/app";
import { furnish, profile } from "../support/diners";
import { centre, drag } from "../support/hands";
import { listen, words } from "../support/voice";
import { winTiles } from "../support/wins";

test.use(STILL);

const loaded = (all: HTMLImageElement[]) => all.map((it) => it.naturalWidth > 0);

test("a shift begins with its regular, and its win brings a prize, a present and the next shift", async ({
  app,
  page,
}) => {
  await listen(page);
  await app.reload();
  expect(await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name))).not.toContainEqual(
    expect.stringMatching(/things|street/),
  );
  await app.press("Shifts");
  await expect(page.locator(".shift:enabled")).toHaveAccessibleName(/The prize: \W?Gumball machine/);
  await app.tap(".shift:enabled");
  await expect.poll(() => words(page)).toEqual([expect.stringMatching(/^When the die shows the bell/)]);
  await app.press("Start");
  await page.locator(".orders-up").waitFor();
  await winTiles(app);
  await expect(page.locator(".new-stickers img")).toHaveCount(2);
  await app.tap(".present.wrapped");
  await app.tap(".unwrapped button >> nth=0");
  await expect(page.locator(".unwrapped, .present.wrapped")).toHaveCount(0);
  await expect(page.locator(".own-diner").getByRole("button", { name: /Gumball|Mo\W? has dropped in/ })).toHaveCount(2);
  for (const button of ["Close", "Next shift", "Start"]) await app.press(button);
  await expect(page.locator(".first-served .player .name")).toHaveText(["Fox", "Mo"]);
  await expect(page.locator(".backdrop [src*=gumball]")).toBeVisible();

  for (const button of ["Pause", "Save and leave", "Shifts", "Fox"]) await app.press(button);
  await expect(page.locator(".shift:enabled")).toHaveCount(2);
  await expect(page.locator(".shift [data-art=shift-star]")).toHaveCount(1);
  await expect.poll(() => page.locator(".shift img").evaluateAll(loaded)).toEqual(Array(24).fill(true));
  await app.press("Stickers");
  await expect.poll(() => page.locator(".earned img").evaluateAll(loaded)).toEqual([true, true]);
  await expect(page.locator(".rebus [data-art=present]")).toHaveCount(1);
  const pictures = await page
    .locator(".rebus .art")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundImage));
  expect(pictures).not.toContain("none");

  // The next child is asked, and starts at the first shift.
  for (const button of ["Back", "Shifts", "I’m new"]) await app.press(button);
  await app.tap(".shift:enabled");
  await app.press("Start");
  await expect(page.locator(".seat .name")).toHaveText(["Owl", "Mo"]);
});

test("things are moved by finger and key, do tricks, are worn, put away, and seen in play", async ({ app, page }) => {
  await furnish(app, 5, 0, (ana) => {
    ana.tallies[1].rivals.length = 1;
    ana.diner = { chosen: ["cat", "crown", "wall-stars", "wall-bricks"] };
  });
  for (const button of ["My diner", "Ana", /Presents to open/]) await app.press(button);
  const [cat, there] = [".room [aria-label=Cat]", { x: 800, y: 300 }];
  await drag(page, cat, there);
  await app.settle();
  const landed = (await centre(page, cat))!;
  expect(Math.hypot(landed.x - there.x, landed.y - there.y)).toBeLessThan(15);
  await app.tap(cat);
  await expect(page.locator(`${cat} img`)).toHaveAttribute("src", "things/cat-tapped.svg");
  await drag(page, ".room [aria-label=Crown]", "[data-drop=mo]", "mouse");
  await drag(page, ".toy-box [src*=nap]", { x: 300, y: 200 });
  await app.press("Starry wallpaper");
  await page.locator(cat).press("ArrowLeft");
  await expect.poll(async () => (await centre(page, cat))!.x).toBeLessThan(landed.x - 30);
  await drag(page, cat, ".toy-box");
  await expect
    .poll(async () => (await profile(app)).diner.decor)
    .toMatchObject({
      wall: "wall-stars",
      things: [],
      stickers: [["nap", [expect.closeTo(24, -1), expect.closeTo(15, -1)]]],
      hats: { mo: "crown" },
      away: ["wall-bricks", "cat"],
    });

  const [ana, mo] = players(2, (seat) => (seat ? { id: 2 ** 33, role: { regular: "mo" }, name: "Mo" } : {}));
  await app.stage("orders-up", [ana, mo]);
  await expect(page.locator(".backdrop")).toHaveCSS("background-image", /things\/wall-stars/);
  await expect(page.locator(".backdrop [src*=nap], [data-art=cast-mo] > [src*=crown]")).toHaveCount(2);
});

test("after two losses the regular offers help, and with Sound off nothing is said", async ({ app, page }) => {
  await listen(page);
  await changeSettings(app, { sound: false });
  await furnish(app, 1, 6, (ana) => (ana.losses = { 7: 2 }));
  for (const button of ["Stickers", "Ana"]) await app.press(button);
  await app.tap("[data-sticker=nap]");
  await app.press("Shifts");
  await app.tap(".shift[data-lead]");
  await app.says(".says", "a head start, and a dish on the house");
  await app.press("Yes, please");
  await expect(page.locator(".seat").first().locator(".filled")).toHaveCount(1);
  await app.says(".zone:enabled", /0\.20? s ahead/);
  expect(await words(page)).toEqual([]);
});
