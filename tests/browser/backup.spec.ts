import { expect } from "@playwright/test";
import { STILL, players, test } from "../support/app";
import { backUp, choose, diverge } from "../support/backups";
import { afterAWin } from "../support/wins";
import { faults as layoutFaults } from "../support/measure";

test.use(STILL);

test("a backup says what it adds, restores once, and a bad one names its fault", async ({ app, page }) => {
  await app.allowLittleStorage();
  await afterAWin(app, players(2));
  await app.stage("first-served", players(3));
  for (const button of ["Pause", "Save and leave", "Settings", "Dark", "Close"]) await app.press(button);
  const [file, before] = [await backUp(app), await app.request("hello")];
  await app.wipe();

  await page.setViewportSize({ width: 360, height: 640 });
  await app.press("Settings");
  const faults = {
    "cut short": file.subarray(0, file.length / 2),
    "not a Short Order backup": Buffer.from("name,wins\nAna,3\n"),
    zipped: Buffer.from("PK\x03\x04backup.json"),
    "has been edited": Buffer.from(`${file}`.replace("Ana", "Ann")),
    "newer Short Order": Buffer.from(`${file}`.replace('"version": 3', '"version": 4')),
  };
  for (const [fault, bad] of Object.entries(faults)) {
    await choose(app, bad);
    await app.says("dialog .log", new RegExp(`${fault}.*Nothing has been changed`));
    await expect(page.locator("dialog .log")).toBeInViewport({ ratio: 1 });
    await app.press("Done");
  }
  await choose(app, file);
  await app.says(".offer", /Ana, Ben and Cleo.*2 results.*3 stickers.*One saved game.*One replay.*Settings/);
  await app.press("Cancel");
  expect(await app.files()).toEqual({});

  await app.fillStorage();
  await choose(app, file);
  await page.locator(".offer").waitFor();
  await app.press("Restore");
  await app.says("dialog .log", /no room.*Nothing has been changed/);
  await app.press("Done");
  await app.freeStorage();
  expect([(await app.request("hello")).scene.lobby.people, await app.files()]).toEqual([[], {}]);

  await choose(app, file);
  await page.locator(".offer").waitFor();
  for (const button of ["Restore", "Done"]) await app.press(button);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.press("Settings");
  await choose(app, file);
  await app.says("dialog p", "is already here");
  await app.reload();
  expect(await app.request("hello")).toEqual(before);
});

test("the offer asks about each merge and comeback, and follows the answers", async ({ app, page }) => {
  await choose(app, await diverge(app));
  const answers = page.locator(".questions").getByRole("switch");
  await app.says(".questions", /Fox with .?Fox.*Merge .?Ana with .?Ana.*Bring back .?First Served.*Deleted on this/s);
  expect(await answers.evaluateAll((all) => all.map((it) => (it as HTMLInputElement).checked))).toEqual([
    false,
    true,
    true,
  ]);
  await app.says(".offer", /New here: Fox 2.*gaining results: Ana/);
  for (const index of [1, 2]) await app.tap(answers.nth(index));
  await app.says(".offer", /New here: Fox 2 and Ana 2/);
  await page.setViewportSize({ width: 320, height: 520 });
  await expect(page.locator("dialog .primary")).toBeInViewport({ ratio: 1 });
  await page.locator(".dialog-body").evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await expect.poll(() => page.evaluate(layoutFaults, 0)).toEqual([]);
  for (const button of ["Restore", "Done"]) await app.press(button);
  const { people, saves } = (await app.request("hello")).scene.lobby;
  expect([people.length, saves]).toMatchObject([4, [{ deleted: true }]]);
});

test("a replay can be deleted, and its game still counts", async ({ app, page }) => {
  await afterAWin(app, players(2));
  for (const button of ["Saved games", "Delete the replay"]) await app.press(button);
  await app.passGate();
  await app.press("Delete");
  await expect(page.locator(".saved")).toHaveCount(0);
  const played = { scores: { "orders-up": { games: 1 } } };
  expect((await app.request("hello")).scene.lobby.people).toMatchObject([played, played]);
});

test("the home screen offers a backup in one tap, while there is something that could be lost", async ({
  app,
  page,
}) => {
  const offer = page.locator(".home > .quiet");
  await expect(offer).toHaveCount(0);
  await afterAWin(app, players(2));
  await app.says(".home > .quiet", "this browser may clear your games");
  await Promise.all([page.waitForEvent("download"), app.tap(offer)]);
  await app.press("Done");
  await expect(offer).toHaveCount(0);

  await page.addInitScript(() => (navigator.storage.persisted = async () => true));
  await afterAWin(app, players(2));
  await page.locator(".home").waitFor();
  await expect(offer).toHaveCount(0);
  const family = JSON.parse((await app.files())["players.json"]!);
  family.here["not-backed-up"] = 20;
  await app.files({ "players.json": JSON.stringify(family) });
  await app.reload();
  await app.says(".home > .quiet", "20 games are in no backup");
});
