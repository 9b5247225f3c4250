// The scene of First Served: who sits where, and what happens to them.
import { expect, type Page } from "@playwright/test";
import { changeSettings, plain, players, test } from "../support/app";
import { ANA, draw, pick } from "../support/cards";
import { deal, putOnTop } from "../support/positions";
import { holdSkits } from "../support/time";

const box = async (page: Page, selector: string) => (await page.locator(selector).first().boundingBox())!;

const across = (page: Page) =>
  page.locator(".player.across").evaluateAll((all) =>
    all
      .toSorted((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
      .map((it) => {
        const backs = [...it.querySelectorAll(".backs > i")].filter((back) => back.checkVisibility());
        return `${it.querySelector(".name")!.textContent} ${backs.length}`;
      }),
  );

test.beforeEach(({ app }) => changeSettings(app, { motion: false }));

test("the others sit in their order of play with their cards, and a hand-over moves the same nodes", async ({
  app,
  page,
}) => {
  await draw(app, "ingredient-swap");
  await page.locator(".player, .meal").evaluateAll((all) => all.forEach((it) => it.toggleAttribute("data-seen")));
  expect(await across(page)).toEqual(["Ben 5", "Cleo 5"]);
  await pick(app, "ingredient-swap");
  await app.press("Cleo");
  await app.tap(page.locator(".fan button").first());
  await expect.poll(() => across(page)).toEqual(["Ben 5", "Cleo 4"]);
  await pick(app, "dough");
  await app.press("Give it");
  await expect(page.locator(".on-the-cloche [data-art=portrait-owl]")).toBeVisible();
  expect(await across(page)).toEqual(["Cleo 5", "Ana 5"]);
  await expect(page.locator("[data-seen]")).toHaveCount(3 + 5);
});

test("a ticket is torn off and pegged back, and the rest share the rail", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await draw(app, "eighty-six", {}, (position) => {
    position.deck.splice(position.deck.indexOf("restock"), 1);
    position.deck.splice(-1, 0, "restock");
  });
  const [hanging, before] = [page.locator(".meal:visible"), await box(page, ".meal")];
  await expect(hanging).toHaveCount(3);
  await pick(app, "eighty-six");
  await app.press("Taco");
  await expect(hanging).toHaveCount(2);
  await expect(page.getByRole("img", { name: "Taco: 86’d" })).toBeVisible();
  expect((await box(page, ".meal")).height).toBeGreaterThan(before.height);
  await app.lift();
  await pick(app, "restock");
  await app.press("Play it");
  await expect(hanging).toHaveCount(3);
  await expect(page.locator(".stub:visible")).toHaveCount(0);
});

test("the nearest meal gathers on a plate, with its gap showing", async ({ app, page }) => {
  await draw(app, "bun");
  expect(plain(await page.locator(".platter").getAttribute("aria-label"))).toBe("Nearest meal: Pizza, 4 of 5");
  await expect(page.locator(".platter [data-gap]")).toHaveAttribute("data-art", "olives");
});

test("a plate smashes at its victim's seat, who does not smile, and a regular says so", async ({ app, page }) => {
  await holdSkits(page);
  const seats = players(4, (seat) => (seat === 1 ? { bot: "trainee" } : {}));
  await changeSettings(app, { pace: "slow" });
  await app.stage("first-served", seats, {}, (position) => (deal(position, [ANA]), putOnTop(position, "plate-drop")));
  await app.lift();
  await pick(app, "plate-drop");
  await app.press("Play it");
  const victim = ".player:has([data-art=cast-robi-glum])";
  const [smash, seat] = [await box(page, "[data-motion=smash]"), await box(page, victim)];
  expect(Math.abs(smash.x + smash.width / 2 - seat.x - seat.width / 2)).toBeLessThan(2);
  await expect(page.locator(".bubble")).toHaveCount(1);
  await expect(page.locator(`${victim} .bubble [data-art=plate-drop]`)).toBeVisible();
  await expect(page.locator("[data-art=portrait-fox-glad]:visible").first()).toBeVisible();
});

test("with two players the inspector stays for the missed turn, and his victim sees him", async ({ app, page }) => {
  await holdSkits(page);
  await app.stage("first-served", players(2), {}, (position) => {
    deal(position, [ANA]);
    for (const card of ["bun", "croutons", "health-inspection"]) putOnTop(position, card);
  });
  await app.lift();
  await pick(app, "health-inspection");
  await app.press("Play it");
  await pick(app, "croutons");
  const inspector = page.locator(".player:nth-child(2) .inspector");
  await expect(inspector).toBeVisible();
  await app.press("Discard");
  await expect(inspector).toHaveCount(0);
  await app.lift();
  await expect(inspector).toBeVisible();
  await expect(page.locator(".near [data-art=portrait-owl-glum]")).toBeVisible();
  await app.says(".notepad", "You missed a turn");
});

test("the winner slaps a bell that is larger than a card, and a customer has the meal", async ({ app, page }) => {
  await draw(app, "olives");
  const [bell, card] = [await box(page, "[data-verb=call]"), await box(page, ".hand .card")];
  expect(bell.width * bell.height).toBeGreaterThan(1.5 * card.width * card.height);
  await app.press("Order Up!");
  await expect(page.locator(".customer [data-art=customer-full]")).toBeVisible();
});

test("on a phone the hand has half of the screen, either way up", async ({ app, page }) => {
  await draw(app, "bun");
  for (const [width, height] of [
    [320, 520],
    [390, 844],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    const share = () => box(page, ".hand").then((hand) => (hand.width * hand.height) / (width * height));
    await expect.poll(share).toBeGreaterThanOrEqual(0.5);
  }
});
