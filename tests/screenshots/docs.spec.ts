// Remakes the pictures in docs/images.
import { readFileSync, writeFileSync } from "node:fs";
import { test as plainTest, type Page } from "@playwright/test";
import { players, start, test } from "../support/app";
import { play } from "../support/autoplay";
import { furnish } from "../support/diners";
import { filesIn } from "../support/files";
import { enter, slide } from "../support/kitchens";
import { Race } from "../support/race";
import { SKITS } from "../support/skits";
import { cards, tiles } from "../support/tables";
import { holdSkits } from "../support/time";
import { Window } from "../support/window";

async function shoot(page: Page, name: string) {
  await page.waitForTimeout(1400);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

test("home", ({ page, app }) => app.reload().then(() => shoot(page, "home")));

test("laying the table", async ({ app, page }) => {
  await app.request(start("first-served", players(5)));
  await app.request("leave");
  await app.reload();
  await app.tap("[data-game=orders-up] .game-box");
  for (const button of ["Dev", "Eli", /^Pip/]) await app.press(button);
  await shoot(page, "set-up");
});

test("a photo finish", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up", players(4), undefined, { checks: 2 });
  await race.tumble();
  await race.face();
  await page.waitForTimeout(250);
  await race.land([[0], [2], [1]], 17);
  await race.lift();
  await race.verdict();
  await shoot(page, "orders-up");
});

test("First Served", async ({ app, page }) => {
  await cards(app, players(5));
  await app.lift();
  await shoot(page, "first-served");
  await app.tap("[data-card=health-inspection]");
  await app.press("Cleo");
  await shoot(page, "hand-over");
});

test("a child and a regular", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage(
    "orders-up",
    players(2, (seat) => (seat ? { bot: "trainee" } : {})),
    undefined,
    { checks: 1 },
  );
  await race.tumble();
  await race.face();
  await page.waitForTimeout(450);
  await race.slap(0);
  await race.verdict();
  await shoot(page, "a-regular");
});

test("a child's own diner, and the street", async ({ app, page }) => {
  await furnish(app, 22, 4, (ana) => {
    ana.tallies[1].rivals.length = 2;
    const decor = { hats: { mo: "crown" }, stickers: [["wild", [50, 2]]] };
    ana.diner = { chosen: ["wall-stripes", "floor-checks", "crown"], decor };
  });
  for (const button of ["Shifts", "Ana"]) await app.press(button);
  await shoot(page, "shifts");
  for (const button of ["My diner", /Presents to open/]) await app.press(button);
  await shoot(page, "own-diner");
});

test("a kitchen", async ({ app, page }) => {
  await enter(app);
  await app.tap(".the-meal");
  await app.tap("[data-drag='jar lasagne']");
  await app.press("Done");
  await app.press("Paint");
  for (const [paint, brush, ...stroke] of [
    ["Golden", "Filled shape", [0.15, 0.5], [0.3, 0.3], [0.5, 0.24], [0.7, 0.3], [0.85, 0.5], [0.8, 0.7], [0.2, 0.7]],
    ["Red", "Thick brush", [0.3, 0.52], [0.45, 0.45], [0.55, 0.54], [0.7, 0.48]],
    ["Green", "Thin brush", [0.5, 0.3], [0.52, 0.18], [0.62, 0.12]],
  ] as [string, string, ...[number, number][]][]) {
    for (const button of [paint, brush]) await app.press(button);
    await slide(page, ".paper", ...stroke);
  }
  await shoot(page, "painting");
  await app.press("Done");
  await page.getByRole("textbox", { name: "Name" }).fill("Gran’s sauce");
  await app.press("Done");
  for (const food of ["pasta", "spinach"]) await app.tap(`[data-drag='jar ${food}']`);
  await page.locator("[data-taste=settled]").waitFor();
  await shoot(page, "kitchen");
});

test("a strip through each skit", async ({ app, page }) => {
  const frames = [];
  await holdSkits(page);
  for (const [name, play] of Object.entries(SKITS)) {
    await play(app);
    await page.locator(`[data-skit=${name}]`).waitFor();
    for (const time of [350, 750, 1200]) {
      await page.evaluate((time) => {
        for (const motion of document.getAnimations()) Object.assign((motion.pause(), motion), { currentTime: time });
      }, time);
      frames.push(`<img width="472" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
    }
  }
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1450, height: 400 });
  await page.setContent(`<body style="display: flex; flex-wrap: wrap; gap: 4px; margin: 2px">${frames.join("")}`);
  await page.screenshot({ path: "docs/images/skits.png", fullPage: true });
});

test("the fullest table on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await tiles(app, players(6), { take: { face: "orders-up", seat: 0 } });
  await shoot(page, "phone");
});

plainTest("the real window", async () => {
  const window = await Window.open(plainTest.info().outputPath("home"));
  await window.click("[data-game=orders-up] .button");
  await play(window, 1);
  await window.find(".die[data-shows=face-orders-up]");
  // WebKit hands over the last frame that it painted.
  await window.driver.sleep(200);
  writeFileSync("docs/images/window.png", await window.driver.takeScreenshot(), "base64");
  await window.close();
});

plainTest("the contact sheet", async ({ page }) => {
  const files = filesIn("src-ui/art").filter((file) => !file.includes("-tapped"));
  const figures = [...files, "icons/source/app-icon.svg"].map((file) => {
    const drawing = readFileSync(file, "utf8");
    return `<figure>${drawing}<i>${drawing}</i><figcaption>${/((?:stickers\/|things\/)?[\w-]+)\.svg/.exec(file)![1]}</figcaption></figure>`;
  });
  await page.setViewportSize({ width: 1400, height: 400 });
  await page.setContent(`<style>
    body { display: grid; grid-template-columns: repeat(11, 1fr); gap: 10px; background: #fff8e7; color: #3a2318; font: 12px sans-serif }
    figure { margin: 0; text-align: center }
    svg { width: 72px; height: 72px }
    i svg { width: 32px; height: 32px; margin-left: 4px; filter: grayscale(1) }
  </style>${figures.join("")}`);
  await page.screenshot({ path: "docs/images/art.png", fullPage: true });
});
