import { expect } from "@playwright/test";
import { changeSettings, players, test } from "../support/app";
import { centre } from "../support/hands";
import { deal } from "../support/positions";
import { SKITS } from "../support/skits";
import { holdSkits } from "../support/time";

test("each skit moves, sounds its own notes, and covers nothing to be tapped", async ({ app, page }) => {
  await holdSkits(page);
  await page.addInitScript(() => {
    const [start, notes] = [OscillatorNode.prototype.start, [] as number[]];
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { value: 1 });
    Reflect.set(window, "notes", notes);
    OscillatorNode.prototype.start = function (when) {
      if (when! > 1.7) notes.push(this.frequency.value);
      return start.call(this, when);
    };
    addEventListener("load", () => dispatchEvent(new Event("keyup")));
  });
  const tunes = new Set<string>();
  for (const [name, play] of Object.entries(SKITS)) {
    await play(app);
    const seen = await page.locator(`[data-skit=${name}]`).evaluate((skit) => {
      const motions = skit.getAnimations({ subtree: true });
      motions.forEach((motion) => motion.finish());
      const props = [...skit.children].map((prop) => prop.getBoundingClientRect());
      const isUnder = (it: Element) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return props.some(
          ({ left, right, top, bottom }) => across > left && across < right && down > top && down < bottom,
        );
      };
      return {
        moves: motions.length > 0,
        hides: [...document.querySelectorAll(".next, [data-state=offered], [data-card]")].filter(isUnder).length,
      };
    });
    expect(seen, name).toEqual({ moves: true, hides: 0 });
    tunes.add(await page.evaluate(() => String(Reflect.get(window, "notes"))));
  }
  expect([...tunes].filter(Boolean)).toHaveLength(10);
});

test("a tap skips a skit, and the next player need not wait for it", async ({ app, page }) => {
  await holdSkits(page);
  const inspect = SKITS["health-inspection"]!;
  for (const target of [".deck", ".lift"]) {
    await inspect(app);
    await expect(page.locator(".lift")).toBeEnabled();
    await expect(page.locator(".mischief")).toBeVisible();
    const { x, y } = (await centre(page, target))!;
    await page.touchscreen.tap(x, y);
    await expect(page.locator(".mischief")).toHaveCount(0);
  }
  await expect(page.locator(".hand .card")).toHaveCount(6);
});

test("with motion off a skit is a still picture, and it goes by itself", async ({ app, page }) => {
  await changeSettings(app, { motion: false });
  await SKITS["plate-drop"]!(app);
  const still = await page.locator(".mischief").evaluate((skit) => ({
    motions: skit.getAnimations({ subtree: true }).length,
    shown: [...skit.querySelectorAll("[data-art]")]
      .filter((it) => it.checkVisibility({ opacityProperty: true }))
      .map((it) => it.getAttribute("data-art")),
  }));
  const shown = ["plate-drop", "plate-drop", ...Array(4).fill("shard")];
  expect(still).toEqual({ motions: 0, shown });
  await expect(page.locator(".mischief")).toHaveCount(0);
});

test("one person among bots sees a bot's skit beside their hand", async ({ app, page }) => {
  await holdSkits(page);
  const seats = players(2, (seat) => (seat ? { bot: "cook" } : {}));
  await app.stage("first-served", seats, {}, (position) => {
    const hands = [["bun", "bun", "rice", "rice", "dough"], Array(5).fill("health-inspection")];
    deal(position, hands);
    position.turn = 1;
  });
  await app.lift();
  await expect(page.locator("[data-skit=health-inspection]")).toBeVisible();
  await expect(page.locator(".near .inspector")).toBeVisible();
  await expect(page.locator(".across .bubble")).toBeVisible();
  await expect(page.locator(".hand .card")).toHaveCount(5);
});
