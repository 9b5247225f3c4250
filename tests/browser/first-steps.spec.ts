// A child who cannot read: every word is hidden, and only what the hand points at is tapped.
import { expect, type Page } from "@playwright/test";
import { STILL, changeSettings, players, test, type App, type Json } from "../support/app";
import { patienceOf } from "../support/patience";
import { cards } from "../support/tables";
import { speedUp } from "../support/time";
import { listen, secrets, tape, words } from "../support/voice";

test.use(STILL);

async function beSixYearsOld(app: App) {
  await listen(app.page);
  await speedUp(app.page, 3);
  await changeSettings(app, { pace: "quick" });
  await app.reload();
  await app.page.evaluate(() =>
    document.styleSheets[0]!.insertRule("* { -webkit-text-fill-color: transparent !important }"),
  );
}

/** Runs in the page. It tries points down the finger and all over the palm. */
function wordsUnderTheHand() {
  const hand = document.querySelector<HTMLElement>(".pointer");
  if (!hand) return [];
  const turn = new DOMMatrix(getComputedStyle(hand).transform);
  const points = [4, 16, 30, 45, 60, 75].flatMap((y) =>
    (y < 30 ? [0] : [-18, 0, 18]).map((x) => turn.transformPoint({ x, y })),
  );
  const walker = document.createTreeWalker(document.querySelector("main")!, NodeFilter.SHOW_TEXT);
  const covered = [];
  for (let text; (text = walker.nextNode());) {
    const range = new Range();
    range.selectNode(text);
    const isUnder = ({ left, right, top, bottom }: DOMRect) =>
      points
        .map(({ x, y }) => [hand.offsetLeft + x, hand.offsetTop + y] as const)
        .some(([x, y]) => x > left && x < right && y > top && y < bottom);
    if (!text.parentElement!.closest(".spoken, .gone") && [...range.getClientRects()].some(isUnder))
      covered.push(text.textContent);
  }
  return covered;
}

async function followTheHand(page: Page, goal: string) {
  for (let taps = 0; ;) {
    await page.locator(`.pointer, ${goal}`).first().waitFor({ state: "attached" });
    if (await page.locator(goal).count()) return taps;
    // The hand goes with the end of a race.
    const at = await page.evaluate(() => {
      const hand = document.querySelector<HTMLElement>(".pointer");
      return hand && { x: hand.offsetLeft, y: hand.offsetTop };
    });
    expect(await page.evaluate(wordsUnderTheHand)).toEqual([]);
    if (at) await patienceOf(page).tap(at, () => (taps++, page.touchscreen.tap(at.x, at.y)));
  }
}

async function expectDiscreetSpeech(app: App, beginning: RegExp) {
  const [{ overTheBell, queued, said }, spoken] = [await tape(app.page), await words(app.page)];
  expect(spoken.join(" ")).toMatch(beginning);
  expect([overTheBell, queued, [...new Set(said.map(({ voice }) => voice))]]).toEqual([[], [], ["Local en-GB"]]);
  const { log } = (await app.request("look")).scene.play.board["first-served"] ?? {};
  if (log) expect(secrets(spoken, JSON.stringify(log.filter((event: Json) => event.played)))).toEqual([]);
}

test("from the first launch, two taps start Order's Up! against a bot, and the hand sees it through", async ({
  app,
  page,
}) => {
  await beSixYearsOld(app);
  expect(await followTheHand(page, ".orders-up")).toBe(2);
  expect((await app.save()).players).toMatchObject([{ name: "Fox", role: { person: "fox" } }, { name: "Mo" }]);
  await followTheHand(page, ".podium");
  await expectDiscreetSpeech(app, /^Fill your check with food/);
  expect((await tape(page)).bells).toBeGreaterThan(8);
  await expect(page.locator(".new-stickers [src*=first-check]")).toBeVisible();
  await expect(page.locator(".winners [data-art$=-glad]")).toHaveCount(1);
  await followTheHand(page, ".own-diner .room:not(:has(+ .unwrapped))");
  await page.waitForTimeout(1500);
  await expect(page.locator(".pointer")).toHaveCount(0);

  await app.press("Close");
  await app.press("Home");
  await app.tap(".shortcut");
  await expect(page.locator(".seat [data-art^=portrait-fox], .seat [data-art^=cast-mo]")).toHaveCount(2);
  await expect(app.button("Read aloud")).toHaveAttribute("aria-pressed", "false");
});

test("the hand sees a first game of First Served through", async ({ app, page }) => {
  await beSixYearsOld(app);
  await app.tap("[data-game=first-served] .game-box");
  await followTheHand(page, ".podium");
  await expectDiscreetSpeech(app, /^To win, hold all five/);
});

for (const [game, beginning] of Object.entries({ "orders-up": /^Fill your check/, "first-served": /^To win/ })) {
  test(`the hand and the voice see the tutorial of ${game} through`, async ({ app, page }) => {
    await beSixYearsOld(app);
    await app.tap(`[data-game=${game}] > :nth-child(2)`);
    await followTheHand(page, ".laid, .victory");
    await expectDiscreetSpeech(app, beginning);
    await app.says(".victory h2", "Rookie");
    await page.setViewportSize({ width: 320, height: 520 });
    await expect
      .poll(async () => (await page.locator(".victory .primary .fit").boundingBox())?.width)
      .toBeGreaterThan(70);
  });
}

test("in any other game the hand waits some seconds, and picks no card by itself", async ({ app, page }) => {
  await page.clock.install();
  await cards(app, players(3));
  await app.lift();
  await page.clock.runFor(4000);
  await expect(page.locator(".pointer")).toHaveCount(0);
  await page.clock.runFor(3500);
  await expect(page.locator("[data-pointed]")).toHaveAccessibleName("Hint");
  await app.tap("[data-pointed]");
  await page.clock.runFor(1000);
  await expect(page.locator(".hand [data-pointed]")).toHaveAttribute("data-state", "hinted");
  await app.press("Pause");
  await page.clock.runFor(7500);
  await expect(page.locator("dialog:has(.pointer) [data-pointed]")).toHaveAccessibleName("Keep playing");
});
