import { expect } from "@playwright/test";
import { STILL, players, start, test } from "../support/app";
import { openFile } from "../support/stored";

test.use(STILL);

test("a damaged save is reported, and a full storage does not stop play", async ({ app, page }) => {
  await app.allowLittleStorage();
  await app.stage("first-served", players(2));
  await app.press("Deal");
  await page.locator(".cover").waitFor();
  await page.goto("licences.txt");
  await app.files({ [await page.evaluate(openFile)]: "{" });
  await page.goto("./");
  await app.says(".banner", "First Served (Ana, Ben) was damaged");
  await app.tap(".trouble");
  await app.says("dialog pre", /game-\d+.json.*EOF/s);
  await expect(page.locator("dialog pre")).toBeHidden();
  await app.press("Done");
  await app.press("Deal");

  await app.fillStorage();
  await app.lift();
  await app.says(".banner", "Storage is full, so the game is not being saved");
  await app.freeStorage();
  await app.tap(page.locator(".hand .card").first());
  await app.press("Discard");
  await expect(page.locator(".banner")).toHaveCount(0);
  expect((await app.save()).moves).toHaveLength(3);
});

test("on a full storage games can be deleted, and emptying the bin makes room", async ({ app, page }) => {
  await app.allowLittleStorage();
  for (let game = 0; game < 4; game++) await app.request(start("orders-up", players(4)));
  await app.stage("first-served", players(2));
  await app.fillStorage();
  await app.press("Deal");
  await app.says(".banner", /Storage is full.*delete some games or replays, and empty the bin/s);
  await app.press("Pause");
  await app.says("dialog .warning", "Storage is full");
  for (const button of ["Leave without saving", "Saved games"]) await app.press(button);
  for (let left = 5; left > 1; left--) {
    await expect(app.button("Delete")).toHaveCount(left);
    await app.press("Delete");
    if (left === 5) await app.passGate();
  }
  await expect(app.button("Bring back")).toHaveCount(4);
  await app.press("Empty the bin");
  await app.tap(page.locator("dialog").getByRole("button", { name: "Delete" }), "click");
  const games = async () => Object.keys(await app.files()).filter((name) => /^(game|junk).*json$/.test(name));
  await expect.poll(games).toHaveLength(1);
  await app.freeStorage();
  await app.settle();

  await app.reload();
  await app.press("Saved games");
  await expect(page.locator(".saved")).toHaveCount(1);
  await app.press("Resume");
  await page.locator(".cover").waitFor();
});
