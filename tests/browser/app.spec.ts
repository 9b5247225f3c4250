// Behaving as an app: saves, other tabs, Back, the screen's lock, sound and language.
import { expect } from "@playwright/test";
import { App, players, test } from "../support/app";

function fillStorage() {
  for (let size = 1 << 22, count = 0; size > 0;) {
    try {
      localStorage.setItem(`filler-${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("a refused set-up says why and keeps what was typed", async ({ app, page }) => {
  await page.locator(".game-box").first().tap();
  const name = page.getByLabel(/Name of player \W?1/);
  await name.fill("A name that is far too long");
  await app.press("Start");
  await app.says(".banner", "at most 20 characters");
  await expect(name).toHaveValue("A name that is far too long");
});

test("players are reordered and recoloured, and whoever starts keeps their turn", async ({ app, page }) => {
  await page.locator(".game-box").first().tap();
  await page.getByLabel(/Name of player \W?2/).fill("美咲");
  await app.press("美咲");
  await app.press("Add a bot");
  await app.button("Move up a seat").nth(1).tap();
  await app.press(/Colour: \W?blue/);
  await app.press("Start");
  await app.says(".prompt", "美咲, roll the die");
  expect((await app.save()).players).toMatchObject([
    { name: "美咲", colour: "purple" },
    { name: "Player 2" },
    { bot: "cook" },
  ]);
});

test("saved games are renamed, deleted, brought back and resumed", async ({ app, page }) => {
  await app.stage("orders-up", players(2));
  for (const button of ["Pause", "Save and leave", "Saved games", "Rename"]) await app.press(button);
  await page.getByRole("textbox").fill("Sunday");
  await page.keyboard.press("Enter");
  await app.says(".saved", /Sunday.*Ana0\/12/);
  await app.press("Delete");
  await app.says(".page", "No game is in progress");
  for (const button of ["Bring back", "Resume"]) await app.press(button);
  await app.says(".prompt", "Ana, roll the die");
});

test("a player's records are deleted only after asking", async ({ app, page }) => {
  await app.stage("orders-up", players(2));
  for (const button of ["Pause", "Save and leave", "Records", /Delete \W?Ana/, "Cancel"]) await app.press(button);
  await expect(page.locator(".record")).toHaveCount(2);
  for (const button of [/Delete \W?Ana/, "Delete"]) await app.press(button);
  await app.says(".record h2", /^Ben0 games, 0 wins$/);
});

test("saved games are dated as the region does, even if the system's language tag is malformed", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "en-GB@posix" }));
  await app.stage("orders-up", players(2));
  for (const button of ["Pause", "Save and leave", "Saved games"]) await app.press(button);
  await app.says(".saved small", /^\d+ \w+ \d{4}/);
});

test("a long list of games is shown a part at a time", async ({ app, page }) => {
  for (let game = 0; game < 12; game++) await app.request({ start: { game: "orders-up", players: players(2) } });
  await app.request("leave");
  await app.reload();
  await app.press("Saved games");
  await expect(page.locator(".saved")).toHaveCount(10);
  await app.press(/Show more/);
  await expect(page.locator(".saved")).toHaveCount(12);
});

test("a damaged save is reported, and a full storage does not stop play", async ({ app, page }) => {
  await app.stage("first-served", players(2));
  await app.press("Deal");
  await page.locator(".cover").waitFor();
  await page.goto("licences.txt");
  await page.evaluate(() =>
    localStorage.setItem(`short-order/game-${sessionStorage["short-order/open-game"]}.json`, "{"),
  );
  await page.goto("./");
  await app.says(".banner", /A saved game .* was damaged: .*last good copy is in use/);
  await app.press("Close");
  await app.press("Deal");

  await page.evaluate(fillStorage);
  await app.lift();
  await app.says(".banner", "The game is not being saved (the browser's storage is full)");
  await page.evaluate(() => localStorage.removeItem("filler-0"));
  await page.locator("button.deck").tap();
  await expect(page.locator(".banner")).toHaveCount(0);
  expect((await app.position()).phase).toBe("discard");
});

test("on a full storage games can be deleted, and emptying the bin makes room", async ({ app, page }) => {
  for (let game = 0; game < 4; game++) await app.request({ start: { game: "orders-up", players: players(4) } });
  await app.stage("first-served", players(2));
  await page.evaluate(fillStorage);
  await app.press("Deal");
  await app.says(".banner", /storage is full.*delete some, and empty the bin/s);
  for (const button of ["Pause", "Save and leave", "Saved games"]) await app.press(button);
  for (let left = 5; left > 1; left--) {
    await expect(app.button("Delete")).toHaveCount(left);
    await app.press("Delete");
  }
  await expect(app.button("Bring back")).toHaveCount(4);
  await app.press("Empty the bin");
  await page.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".banner")).toHaveCount(0);

  await app.reload();
  await app.press("Saved games");
  await expect(page.locator(".saved")).toHaveCount(1);
  await app.press("Resume");
  await page.locator(".cover").waitFor();
});

test("a second tab waits for the first to close", async ({ app, page, context }) => {
  await app.stage("orders-up", players(2));
  const second = new App(await context.newPage());
  await second.page.goto("./");
  await second.says("h1", "already open in another window");
  await page.close();
  await second.press("Try again");
  await expect(second.button(/Continue/)).toBeVisible();
});

test("without locks, a second tab still cannot replace the first one's moves", async ({ app, page, context }) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "locks", { value: undefined }));
  await app.stage("first-served", players(2));
  const second = new App(await context.newPage());
  await second.open();
  await second.press(/Continue/);
  await app.press("Deal");
  await app.lift();
  const saved = await app.save();
  await second.press("Deal");
  await second.says(".banner", "another tab has changed it");
  expect(await new App(page).save()).toEqual(saved);
});

test("Back closes a dialog or pauses, and never drops the game", async ({ app, page }) => {
  await app.stage("orders-up", players(2));
  await app.press("Rules");
  await app.says("dialog", "Our ruling");
  await page.evaluate(() => history.back());
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("back")));
  await app.says("dialog h2", "Paused");
  await page.evaluate(() => history.back());
  await expect(page.locator("dialog")).toHaveCount(0);
  await app.says(".prompt", "Ana, roll the die");
});

test("the screen stays awake in play, and again after the background", async ({ app, page }) => {
  await page.addInitScript(() => {
    const count = (change: number) => Reflect.set(window, "locks", (Reflect.get(window, "locks") ?? 0) + change);
    const request = async () => (count(1), { release: () => count(-1) });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const held = expect.poll(() => page.evaluate(() => Reflect.get(window, "locks")));
  await app.stage("orders-up", players(2));
  await held.toBe(1);
  await app.setHidden(true);
  await held.toBe(0);
  await app.setHidden(false);
  await app.press("Keep playing");
  await held.toBe(1);
  for (const button of ["Pause", "Save and leave"]) await app.press(button);
  await held.toBe(0);
});

test("sound and motion follow their switches, and play goes on with no audio", async ({ app, page }) => {
  await page.addInitScript(() => {
    const make = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () {
      Reflect.set(window, "sounded", true);
      return make.call(this);
    };
  });
  const roll = async () => {
    await app.stage("orders-up", players(2));
    await page.locator(".stack").first().tap();
    await page.waitForTimeout(400);
    await page.locator(".die").tap();
    await page.locator(".die.tumbling").waitFor();
    return page.evaluate(() => ["sounded" in window, document.querySelector(".cube")!.getAnimations().length > 0]);
  };
  const flip = async (...switches: string[]) => {
    for (const button of ["Pause", "Settings"]) await app.press(button);
    for (const name of switches) await page.getByRole("switch", { name }).tap();
  };
  expect(await roll()).toEqual([true, true]);
  await flip("Sound");
  expect(await roll()).toEqual([false, true]);
  await flip("Sound", "Motion");
  expect(await roll()).toEqual([true, false]);

  await flip("Motion");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => Reflect.deleteProperty(window, "AudioContext"));
  expect(await roll()).toEqual([false, false]);
});

test("six bells at once ring on and die away, without clipping", async ({ app, page }) => {
  await page.addInitScript(() => {
    const tape = new OfflineAudioContext(1, 2 * 44_100, 44_100);
    Object.defineProperties(tape, { state: { value: "running" }, currentTime: { value: 0.25 } });
    Object.assign(window, {
      tape,
      AudioContext: function () {
        return tape;
      },
    });
  });
  await app.stage("orders-up", players(6));
  for (const button of ["Pause", "Warm up"]) await app.press(button);
  for (const key of "SLCNEP") await page.keyboard.press(`Key${key}`);
  const [strike, ringing, after] = await page.evaluate(async () => {
    const samples = (await (Reflect.get(window, "tape") as OfflineAudioContext).startRendering()).getChannelData(0);
    const peak = (from: number) => Math.max(...samples.slice(from * 44_100, (from + 0.2) * 44_100).map(Math.abs));
    return [0.25, 0.75, 1.8].map(peak);
  });
  expect(strike).toBeLessThan(1);
  expect(ringing).toBeGreaterThan(0.02);
  expect(after).toBeLessThan(0.001);
});

test("a UI that fails to load says so", async ({ page }) => {
  await page.route("**/ui_bg.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("Short Order could not start")).toBeVisible({ timeout: 5000 });
});

test.describe(() => {
  test.use({ locale: "es-MX" });
  test("the language follows the system until one is chosen", async ({ app, page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.locator(".home nav button").last().tap();
    await app.press("Deutsch");
    await app.says("dialog h2", "Optionen");
  });
});
