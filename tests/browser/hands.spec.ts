// Hands that tap twice, and rest on the screen.
import { expect } from "@playwright/test";
import { gateDigits, players, test } from "../support/app";
import { whatNext } from "../support/autoplay";
import { centre } from "../support/hands";
import { faults } from "../support/measure";
import { aboutToWin, deal, fill, relay } from "../support/positions";
import { Race } from "../support/race";
import { Random } from "../support/random";
import { cards, tiles } from "../support/tables";
import { Twice } from "../support/twice";

const PIZZA = ["dough", "cheese", "tomato", "mushroom", "olives"];

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "reduce" });
});

test("a double tap does what one does in Order's Up!", async ({ app, page }) => {
  const twice = new Twice(app, new Random(1));
  await twice.stage(() => app.stage("orders-up", players(2), {}, aboutToWin));
  await twice.route("Pause", "Keep playing", ".pile[data-state]", "Check Please!");
  await app.says(".victory", "Ana wins");

  await page.setViewportSize({ width: 375, height: 667 });
  await twice.stage(() =>
    app.stage("orders-up", players(2), { checks: 2 }, (position) => {
      relay(position, (take) => {
        position.seats.forEach((checks: unknown[]) => fill(position, checks[0], [0, 5]));
        position.serving.push(take("free-entree"));
      });
      position.phase = { "give-back": { face: "free-meal", owing: [0, 1], winner: null } };
    }),
  );
  await twice.route(".space[data-state=offered]");
  await app.says(".prompt", "Ben, you rang wrong");
  await twice.route(".space[data-state=offered]", ".pile:has([data-art=free-entree])", ".space[data-state=offered]");
  await app.says(".prompt", "Ben, roll the die");
});

test("a double tap picks a wild up, and neither puts it back nor places it", async ({ app, page }) => {
  const twice = new Twice(app, new Random(3));
  for (const viewport of [
    { width: 1180, height: 820 },
    { width: 360, height: 740 },
  ]) {
    await page.setViewportSize(viewport);
    await twice.stage(() =>
      app.stage("orders-up", players(2), { checks: 2 }, (position) => {
        relay(position, (take) => position.serving.push(take("free-entree")));
        position.phase = { take: { face: "free-meal", seat: 0 } };
      }),
    );
    await twice.route(".pile:has([data-art=free-entree])");
    await expect(page.locator(".space[data-state=offered]").first()).toBeVisible();
    await expect(page.locator(".space [data-art=free-entree]")).toHaveCount(0);
  }
});

test("a double tap does what one does in First Served, and outside a game", async ({ app, page }) => {
  const twice = new Twice(app, new Random(2));
  await twice.stage(() => cards(app, players(4)));
  await twice.route(".lift", "[data-card=health-inspection]", "Play it");
  await app.says(".prompt", "choose a player");
  await twice.route("Cancel", "Pause", "Redeal", "Cancel", "Keep playing", ".lift");
  await page.setViewportSize({ width: 390, height: 844 });
  await twice.route("[data-card=bun]", "Discard");
  await expect(app.button("Take back")).toBeEnabled();

  await twice.stage(() => app.stage("first-served", players(4), {}, (it) => deal(it, [PIZZA], { call: { seat: 0 } })));
  await twice.route(".lift", "Order Up!", "Next round");
  await app.says(".prompt", "pick at least 3 meals");
  await twice.route("Pause", "Save and leave");
  await page.setViewportSize({ width: 360, height: 640 });
  await twice.route("Saved games", "Delete");
  await twice.route(...gateDigits(await page.locator(".wanted").innerText()));
  await expect(app.button("Bring back")).toHaveCount(1);
  await twice.route("Back", "Settings", "Close");
  await page.setViewportSize({ width: 1180, height: 820 });
  await twice.route(
    "[data-game=first-served] .game-box",
    ".chair:nth-child(2) .face",
    ".tray .face:has([data-art=cast-pip])",
    "Guest",
    "House rules",
  );
  await app.says("dialog .faces", /^Pick at randomAnaCleoDevPipKitty$/);
  await expect(page.getByLabel("Open hands")).not.toBeChecked();
});

/** More steps, or other seeds, search further. */
const STEPS = Number(process.env.MONKEY_STEPS ?? 24);
const SEED = Number(process.env.MONKEY_SEED ?? 0);

for (const start of ["home", "orders-up", "first-served"]) {
  test(`a monkey's double taps do what single ones do, from ${start}`, async ({ app, page }) => {
    const random = new Random(1 + SEED * 100 + start.length);
    const twice = new Twice(app, random);
    const tried = new Set<string>();
    for (let walk = 0; walk < 2; walk++) {
      await page.setViewportSize(random.screen());
      await twice.stage(async () => {
        if (start === "first-served") await cards(app, players(random.between(3, 8)));
        else await tiles(app, players(random.between(2, 6)), { take: { face: "free-meal", seat: 0 } });
        if (start === "home") await app.request("leave").then(() => app.reload());
      });
      for (let step = 0; step < STEPS; step++) {
        await twice.wait(3000);
        expect
          .soft(await page.evaluate(faults, 0), `step ${step} at ${JSON.stringify(page.viewportSize())}`)
          .toEqual([]);
        const scope = (await page.locator("dialog").count()) ? "dialog" : "main";
        const next = scope === "main" ? await page.evaluate(whatNext) : "wait";
        if (typeof next === "object" && "ring" in next) {
          await page.locator(next.ring).dispatchEvent("click");
          continue;
        }
        const controls = page.locator(
          `${scope} :is(button:enabled, label, summary):visible:not([data-zone], [data-repeats], :has([href$=fullscreen]))`,
        );
        const kinds = await controls.evaluateAll((all) =>
          all.map((it) => (it.matches(".button") ? (it.ariaLabel ?? it.textContent!) : it.className)),
        );
        const untried = [...kinds.keys()].filter((index) => !tried.has(kinds[index]!));
        const index = random.pick(untried.length ? untried : [...kinds.keys()]);
        const playsOn = typeof next === "object" && "tap" in next && random.between(0, 2) > 0;
        if (!playsOn) tried.add(kinds[index]!);
        await twice.tap(
          playsOn ? page.locator(next.tap).first() : controls.nth(index),
          random.pick(["touch", "touch", "mouse", "Enter"] as const),
        );
      }
    }
    expect(tried.size).toBeGreaterThan(10);
  });
}

test("neighbours, and buttons that are meant to repeat, take taps as fast as they come", async ({ app, page }) => {
  await new Twice(app, new Random(1)).stage(() => app.tap("[data-game=orders-up] .game-box"));
  await page.clock.runFor(1000);
  const one = (await app.button(/^Quick/).boundingBox())!;
  for (const x of [-8, 16]) await page.touchscreen.tap(one.x + one.width + x, one.y + 20);
  await expect(app.button(/^Usual/)).toHaveAttribute("aria-pressed", "true");

  for (const button of [/^Robi/, /^Dot/, /Change \W?Fox/]) await app.press(button);
  await page.clock.runFor(1000);
  const next = (await app.button("Next seat").boundingBox())!;
  for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(next.x + 20, next.y + 20);
  await app.says(".places span[role]", "Seat 4 of 4");
});

for (const [game, target] of Object.entries({ "orders-up": ".die", "first-served": ".lift" })) {
  test(`a resting palm presses nothing in ${game}, and a finger beside it does`, async ({ app, page }) => {
    const race = await Race.at(app);
    await (game === "orders-up" ? app.stage(game, players(2)) : cards(app, players(3)));
    await page.locator(`${target}:enabled`).waitFor();
    const step = () => page.locator("[data-step]").getAttribute("data-step");
    const [before, spot] = [await step(), (await centre(page, target))!];
    await race.slap({ id: 0, ...spot, radiusX: 60 });
    await race.slap({ id: 0, ...spot }, { id: 1, x: spot.x + 20, y: spot.y });
    await race.land([[{ id: 0, ...spot }]]);
    await page.clock.fastForward(1000);
    await race.lift();
    await app.settle();
    expect(await step()).toBe(before);

    await race.land([[{ id: 0, ...(await centre(page, ".tools button"))!, radiusX: 60 }]]);
    await page.clock.fastForward(1000);
    await race.land([[{ id: 1, ...spot }]]);
    await race.liftOne({ id: 1, ...spot });
    await expect.poll(step).not.toBe(before);
    await race.lift();
    await expect(page.locator("dialog")).toHaveCount(0);
  });
}
