import { expect } from "@playwright/test";
import { plain, players, test, type Json } from "../support/app";
import { play } from "../support/autoplay";
import { fingers, keys } from "../support/hands";

test("Order's Up! is played to a winner by touch, replayed, and counted", async ({ app, page }) => {
  await app.tap("[data-game=orders-up] .game-box");
  await page.getByLabel(/Name of player \W?1/).fill("<b>Zoë</b>");
  await app.press(/^Quick/);
  await page.getByLabel("Gentle Mix Up").check();
  await app.press("Start");
  await play(fingers(page));
  await app.says(".victory h2", "Check Please! <b>Zoë</b> wins!");

  await app.press("Replay");
  await expect(page.locator(".space.filled")).toHaveCount(0);
  await app.press("Play the moves");
  await app.says(".prompt", "move 2 of");
  await app.press("To the end");
  await expect(page.locator(".check.done")).toHaveCount(1);
  await app.press("Close the replay");
  await app.press("Records");
  await app.says(".record", /<b>Zoë<\/b>1 game, 1 win\d\.\d+ s/);
});

test("Order's Up! is played against a bot by keyboard alone", async ({ app, page }) => {
  await app.request({ settings: { pace: "quick" } });
  await app.request({
    start: {
      game: "orders-up",
      players: players(2, (seat) => (seat ? { bot: "trainee" } : {})),
      options: { checks: 1, "gentle-mix-up": true },
    },
  });
  await app.request("leave");
  await app.reload();
  await keys(page).tap(".shortcut:last-child");
  await play(keys(page));
  await app.says(".victory h2", "wins!");
});

test("First Served is set up and played by keyboard alone, and the deal moves on", async ({ app, page }) => {
  await keys(page).tap("[data-game=first-served] .game-box");
  await page.locator(".page footer").waitFor();
  await keys(page).tap("footer .primary");
  await page.locator("[data-stage=deal]").waitFor();
  const { dealer } = await app.position();
  await play(keys(page));
  await app.says(".victory h2", /Order Up! Player \d serves/);
  const winner = Number(/Player (\d)/.exec(plain(await page.locator(".victory h2").textContent()))![1]);
  await keys(page).tap(".victory .next");
  await app.says(".prompt", `Player ${((dealer + 1) % 3) + 1}, pick at least 3 meals`);
  await expect(page.locator(".tally")).toHaveText([1, 2, 3].map((player) => (player === winner ? "1/2" : "0/2")));
});

for (const game of ["orders-up", "first-served"]) {
  test(`the tutorial of ${game} outlasts a reload, and is won by following it`, async ({ app, page }) => {
    await app.tap(page.locator(`[data-game=${game}]`).getByRole("button", { name: "Learn" }));
    await app.says("main", /Fill the six spaces|To win, hold all five/);
    await play(fingers(page), 2);
    const log = async () => Object.values<Json>((await app.request({ screen: "look" })).scene.play.board)[0].log;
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
