// One rule: after any taps at all, following the hand leads to a finished game of the child's own.
// `STRAY_SEEDS` searches further.
import { expect, type Page } from "@playwright/test";
import { STILL, changeSettings, players, start, test, type App, type Json } from "../support/app";
import { deal, putOnTop } from "../support/positions";
import { Random } from "../support/random";
import { cards } from "../support/tables";
import { speedUp } from "../support/time";
import { listen, words } from "../support/voice";

test.use(STILL);

const SEEDS = Number(process.env.STRAY_SEEDS ?? 2);
const SPEED = 10;
/** Longer than an echo, at that speed. */
const BETWEEN_TAPS_MS = 70;

/** Runs in the page. */
function middlesOfButtons() {
  const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled")];
  const middles = buttons
    .map((it) => it.getBoundingClientRect())
    .map((it) => [it.x + it.width / 2, it.y + it.height / 2]);
  return middles.filter(([x, y]) => x! > 0 && y! > 0 && x! < innerWidth && y! < innerHeight);
}

/** Runs in the page. */
function fingertip() {
  const { x, y } = document.querySelector(".pointer")?.getBoundingClientRect() ?? {};
  if (x === undefined || y === undefined) return undefined;
  const target = document.querySelector("[data-pointed]")!;
  return { x, y, isOnTarget: target.contains(document.elementFromPoint(x, y)), what: target.outerHTML.slice(0, 120) };
}

async function tap(page: Page, x: number, y: number) {
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
}

async function followUntil(page: Page, isThere: () => Promise<boolean>) {
  for (let taps = 0; ; taps++) {
    if (await isThere()) return taps;
    const tip = (await (await page.waitForFunction(fingertip, null, { polling: 30 })).jsonValue())!;
    expect(tip.isOnTarget && taps < 600, `${taps} taps, and then ${tip.what}`).toBe(true);
    await tap(page, tip.x, tip.y);
  }
}

async function hurry(app: App) {
  await speedUp(app.page, SPEED);
  await changeSettings(app, { pace: "quick" });
  await app.reload();
}

const isOver = (page: Page) => async () => (await page.locator(".victory").count()) > 0;
const people = (table: Json): Json[] => table.players.filter((it: Json) => !it.role.regular);

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`after stray taps the hand leads to a game of the child's own, seed ${seed}`, async ({ app, page }) => {
    const random = new Random(seed * 7919);
    if (seed % 2 === 0) await page.setViewportSize(random.screen());
    await app.request(start(random.pick(["first-served", "orders-up"]), players(random.between(2, 3))));
    await app.request("leave");
    await hurry(app);
    const saves = async () => Object.entries(await app.files()).filter(([name]) => name.startsWith("game-"));
    const [[grownUps]] = (await saves()) as [[string, string]];
    const theirMoves = async () =>
      JSON.parse((await app.files())[grownUps] ?? "{}").moves?.filter((it: Json) => !it.race);

    // Tapping a face is the one way to say who you are.
    await page.evaluate(() =>
      addEventListener(
        "click",
        ({ target }) => {
          const face = (target as Element).closest(".who .face, .tray .face");
          if (face) sessionStorage.faces += face.textContent;
        },
        true,
      ),
    );
    if (seed % 4 === 1) await app.tap(".shortcut.primary");
    for (let strays = random.between(0, 20); strays > 0; strays--) {
      const [x, y] = random.pick(await page.evaluate(middlesOfButtons)) ?? [9, 9];
      await tap(page, x!, y!);
    }
    const [faces, before] = [await page.evaluate(() => `${sessionStorage.faces}`), await theirMoves()];

    await followUntil(page, async () => {
      const { play } = (await isOver(page)()) ? (await app.request("look")).scene : { play: null };
      const [child, ...others] = play?.finished ? people(play) : [];
      return Boolean(child) && !others.length && (!/Ana|Ben|Cleo/.test(child.name) || faces.includes(child.name));
    });
    expect(await theirMoves()).toEqual(before);
  });
}

test("a child who taps their face away still has it, and is told and shown how to sit down", async ({ app, page }) => {
  await listen(page);
  await hurry(app);
  await app.tap(".game-box >> nth=0");
  await app.tap(".chair .face >> nth=0");
  await app.reload();
  await app.tap(".game-box >> nth=0");
  await expect(page.locator(".tray [data-art=portrait-fox]")).toBeVisible();
  await expect(page.locator("[data-pointed]")).toHaveAccessibleName("Just me");
  await expect.poll(() => words(page)).toContainEqual(expect.stringMatching(/^Tap the teapot/));
  await followUntil(page, async () => (await page.locator(".orders-up").count()) > 0);
});

test("under Spot it yourself the hand goes by way of the hint to the call", async ({ app, page }) => {
  await hurry(app);
  const seats = players(2, (seat) => (seat ? { bot: "trainee" } : {}));
  await app.stage("first-served", seats, { "spot-it-yourself": true, target: 1 }, (position) => {
    deal(position, [["dough", "cheese", "tomato", "mushroom", "rice"]]);
    for (const card of ["olives", "bun", "bun"]) putOnTop(position, card);
  });
  await followUntil(page, isOver(page));
  await app.says(".victory h2", "Ana");
});

test("among several people the hand helps only while somebody is choosing their own taps", async ({ app, page }) => {
  await hurry(app);
  await cards(app, players(3), { "open-hands": true });
  await expect(page.locator("[data-pointed]")).toHaveAccessibleName("Pause");
  await app.tap(".hand [data-card=bun]");
  await expect(page.locator("[data-pointed]")).toHaveAccessibleName("Discard");
  await followUntil(page, async () => (await page.locator(".home").count()) > 0);
  expect((await app.request("look")).scene.lobby.saves).toHaveLength(1);
});
