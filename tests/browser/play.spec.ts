import { expect } from "@playwright/test";
import { STILL, changeSettings, plain, players, start, test, type Json } from "../support/app";
import { play } from "../support/autoplay";
import { fingers, keys } from "../support/hands";

test("Order's Up! is played to a winner by touch, replayed, and counted", async ({ app, page }) => {
  await app.tap("[data-game=orders-up] .game-box");
  await app.rename(0, "<b>Zoë</b>");
  for (const button of [/Mo\W* leaves/, "Guest", "House rules"]) await app.press(button);
  await page.getByLabel("Gentle Mix Up").check();
  for (const button of ["Done", "Start"]) await app.press(button);
  await play(fingers(page));
  await app.says(".victory h2", "Check Please! <b>Zoë</b> wins!");

  await app.press("Replay");
  await expect(page.locator(".space.filled")).toHaveCount(0);
  await app.press("Play the moves");
  await app.says(".prompt", "move 2 of");
  await app.press("To the end");
  await expect(page.locator(".check.done")).toHaveCount(1);
  for (const button of ["Close the replay", "Home", "People"]) await app.press(button);
  await app.says(".record", /<b>Zoë<\/b>1 game, 1 win.*\d\.\d+ s/);
});

test("Order's Up! is played against a bot by keyboard alone", async ({ app, page }) => {
  await changeSettings(app, { pace: "quick", motion: false });
  const seats = players(2, (seat) => (seat ? { bot: "trainee" } : {}));
  await app.request(start("orders-up", seats, { checks: 1, "on-the-house": true, "gentle-mix-up": true }, null));
  await app.request("leave");
  await app.reload();
  await keys(page).tap(".shortcut:last-child");
  await play(keys(page));
  await app.says(".victory h2", "wins!");
});

test("First Served is set up and played by keyboard alone, and the deal moves on", async ({ app, page }) => {
  await keys(page).tap("[data-game=first-served] .game-box");
  await page.locator(".page footer").waitFor();
  // The bots stand up, two people sit down, and the first changes places with the last.
  for (const control of [
    ".chair:last-child .face",
    ".chair:last-child .face",
    ".face:has(.vacant)",
    ".face:has(.vacant)",
    ".chair:first-child .name-plate",
    ".places button:first-child",
    ".finishing",
    ".lengths button:nth-child(2)",
    ".start",
  ])
    await keys(page).tap(control);
  await page.locator("[data-stage=deal]").waitFor();
  const { dealer } = await app.position();
  await play(keys(page));
  await app.says(".victory h2", /Order Up! \w+ serves/);
  const names = ["Bunny", "Owl", "Fox"];
  const headline = plain(await page.locator(".victory h2").textContent());
  await keys(page).tap(".victory .next");
  await app.says(".prompt", `${names[(dealer + 1) % 3]}, pick at least 3 meals`);
  await expect(page.locator(".tally")).toHaveText(names.map((name) => (headline.includes(name) ? "1/2" : "0/2")));
});

for (const game of ["orders-up", "first-served"]) {
  test(`the tutorial of ${game} outlasts a reload, and is won by following it`, async ({ app, page }) => {
    await page.emulateMedia(STILL);
    await app.tap(page.locator(`[data-game=${game}]`).getByRole("button", { name: "Learn" }));
    await app.says("main", /Fill the six spaces|To win, hold all five/);
    await play(fingers(page), 2);
    const log = async () => Object.values<Json>((await app.request("look")).scene.play.board)[0].log;
    const before = await log();
    await app.reload();
    expect((await log()).slice(0, before.length).map(Object.keys)).toEqual(before.map(Object.keys));
    if (await page.locator("dialog").count()) await app.press("Keep playing");
    await play(fingers(page));
    await app.says(".victory h2", "Rookie");
    await app.press("Play for real");
    await expect(app.button("Start")).toBeVisible();
  });
}

test("a false start in the tutorial's race does not leave it waiting for ever", async ({ app, page }) => {
  await app.tap(app.button("Learn").first());
  const drum = () => {
    if (document.querySelector(".die.tumbling")) document.querySelector<HTMLElement>("[data-zone='0']")!.click();
    else document.querySelector<HTMLElement>("[data-state=hinted]")?.click();
    return document.querySelector(".coach")?.textContent?.includes("You may not ring");
  };
  await page.waitForFunction(drum, undefined, { polling: 100, timeout: 60_000 });
  await expect(page.locator("[data-zone='1']")).toHaveAttribute("data-outcome", "won");
});
