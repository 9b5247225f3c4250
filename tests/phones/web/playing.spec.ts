import { expect } from "@playwright/test";
import { changeSettings, players } from "../../support/app";
import { test } from "../../support/phones";
import { deal, putOnTop } from "../../support/positions";
import { listen, secrets, words } from "../../support/voice";

const HANDS = [
  ["dough", "cheese", "tomato", "mushroom", "rice"],
  ["onion", "onion", "onion", "onion", "beef"],
  ["bun", "beef", "lettuce", "olives", "pepper"],
];

test("all answer a Chef's Special at once, with no hand-over and no card on the table", async ({ table }) => {
  await table.stage(players(3), (position) => {
    deal(position, HANDS);
    putOnTop(position, "bun");
    putOnTop(position, "chefs-special");
  });
  const phones = await table.gather(3);
  const [ana, ben, cleo] = phones;
  await ben.page.evaluate(() => (navigator.vibrate = () => ((document.title = "buzzed"), true)));
  await ana.discard("chefs-special", "play");
  await table.says(".prompt", "Waiting for Ana, Ben and Cleo…");
  await expect(ben.page).toHaveTitle("buzzed");

  // A hint and a picked card outlast the others' moves.
  await cleo.press("Hint");
  await cleo.says(".notepad", "Chef says");
  await ana.discard("rice", "pass");
  await ana.says(".prompt", "Waiting for Ben and Cleo…");
  await cleo.says(".notepad", "Chef says");
  await cleo.tap(".hand [data-card=olives]");
  await ben.discard("beef", "pass");
  await ben.says(".prompt", "Waiting for Cleo…");
  await cleo.says(".notepad", "Olives");
  expect(await table.screen.ask(() => document.querySelectorAll("[data-card], .lift").length)).toBe(0);
  await cleo.tap("[data-verb=pass]");

  await ana.says(".victory h2, .prompt", "Ana, you have a meal");
  await cleo.says(".notepad", "Ben gave you Beef");
  await ben.holds(["onion", "onion", "onion", "onion", "rice"]);
  await ana.tap("[data-verb=call]");
  await table.says(".victory h2", "Ana serves Pizza");
  await cleo.says(".afterwards", /^Play goes on at the shared screen/);

  await table.click(".victory .primary");
  await ana.tap(".deal .next");
  await expect(cleo.page.locator(".hand [data-card]")).toHaveCount(5);
});

test("a phone has take back, a cover, the rules and its own language, and names stay text", async ({ table }) => {
  const name = "<img src=x>&amp;";
  await table.stage(
    players(2, (seat) => (seat ? { name } : {})),
    (position) => (deal(position, HANDS.slice(0, 2)), putOnTop(position, "bun")),
  );
  await table.invite();
  const ana = await table.seat(await table.phone({ locale: "de-DE" }), "Ana");
  await table.playOn();
  await ana.holds([...HANDS[0]!, "bun"]);
  await ana.says(".players", name);
  await ana.says(".prompt", "Du bist dran, Ana!");
  await ana.says(".near .name", "Ana");
  await ana.discard("rice");
  await table.says(".lift", name);
  await ana.tap(".tools button:nth-child(3)");
  await ana.holds([...HANDS[0]!, "bun"]);

  await ana.press("Karten verdecken");
  await expect(ana.page.locator("[data-card], [data-mark]")).toHaveCount(0);
  await ana.lift();
  await ana.tap(".tools button:nth-child(2)");
  await ana.says("dialog", "Chaos-Karten");
  await ana.tap("dialog header button");
  await ana.tap(".tools button:first-child");
  await ana.press("Español");
  await ana.reload();
  await expect(ana.button("Tapar mis cartas")).toBeVisible();
  await table.says(".prompt", "Ana is playing…");
});

test("under Spot it yourself a phone calls out of turn", async ({ table }) => {
  const stirFry = ["rice", "chicken", "mushroom", "pepper", "onion"];
  await table.stage(players(3), (position) => deal(position, [HANDS[0]!, HANDS[1]!, stirFry]), {
    "spot-it-yourself": true,
  });
  const [, ben, cleo] = await table.gather(3);
  await ben.tap("[data-verb=call]");
  await ben.press("Taco");
  await cleo.says(".notepad", "Ben called Taco, but does not have it");
  await cleo.tap("[data-verb=call]");
  await cleo.press("Stir-fry");
  await table.says(".victory h2", "Cleo serves Stir-fry");
});

test("the table plays for a phone that is away, on its screen or by a stand-in", async ({ table }) => {
  await changeSettings(table, { pace: "quick" });
  await table.stage(players(3), (position) => (deal(position, HANDS), putOnTop(position, "bun")));
  const [ana] = await table.gather(1);
  await ana.holds([...HANDS[0]!, "bun"]);
  await table.click(".tools button");
  await ana.says(".table-news", "The table is paused");
  await table.click("dialog .primary");
  await ana.says(".table-news", /^$/);

  await ana.setHidden(true);
  await table.click(".verbs > div > button:first-child", ".lift:enabled");
  await table.screen.find(".hand [data-card=dough]");
  await ana.setHidden(false);
  await table.says(".prompt", "Ana is playing");

  await ana.setHidden(true);
  await table.click(".verbs > div > button:last-child");
  await expect.poll(async () => (await table.hand(0)).length).toBe(5);
  await ana.setHidden(false);
  await ana.holds(table.hand(0));
  await expect.poll(async () => (await table.save()).players[0]["stand-in"]).toBe(null);
});

test("one phone holds two seats, with a cover between them, and gives one back", async ({ table }) => {
  await table.stage(
    players(3),
    (position) => (deal(position, HANDS), putOnTop(position, "tortilla"), putOnTop(position, "bun")),
  );
  const [phone] = await table.gather(1);
  for (const button of ["Settings", "Add a player"]) await phone.press(button);
  await phone.choose("Ben");
  await table.click(".admit");
  await expect(phone.page.locator("dialog")).toHaveCount(0);
  await phone.holds([...HANDS[0]!, "bun"]);

  // The cards that are on the page at any moment, from the discard to the lift.
  await phone.page.evaluate(() => {
    const note = () => document.querySelector("[data-card=onion]") && (document.title = "seen");
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await phone.discard("rice");
  await phone.says(".lift", "Ben");
  await phone.tap(".other-hand");
  await phone.says(".lift", "Ana");
  await phone.lift();
  await phone.holds(table.hand(0));
  await phone.press("Hide my cards");
  await phone.tap(".other-hand");
  await phone.says(".lift", "Ben");
  await expect(phone.page).not.toHaveTitle("seen");
  await phone.lift();
  await phone.holds([...HANDS[1]!, "tortilla"]);
  await expect(phone.page).toHaveTitle("seen");

  await phone.press("Settings");
  await phone.press("Not me");
  await table.says(".lift", "Ben");
  await phone.says(".lift", "Ana");
});

test("a phone reads aloud, names its cards only when asked, and stays awake", async ({ table }) => {
  await table.stage(players(3), (position) => (deal(position, HANDS), putOnTop(position, "bun")));
  const [ana] = await table.gather(1);
  await listen(ana.page);
  await ana.page.addInitScript(() => {
    const lock = { release: async () => void (document.title = "asleep") };
    navigator.wakeLock.request = async () => ((document.title = "awake"), lock as WakeLockSentinel);
  });
  await ana.reload();
  await expect(ana.page).toHaveTitle("awake");
  await ana.press("Settings");
  await ana.tap(ana.page.getByRole("switch", { name: "Read aloud" }), "click");
  await ana.press("Close");
  await expect.poll(() => words(ana.page)).toContain("Your turn, Ana! Let one card go.");
  await ana.press("Hint");
  await ana.tap(".hand [data-card=rice]");
  await ana.says(".notepad", "Rice");
  expect(secrets(await words(ana.page), "")).toEqual([]);

  await ana.press("Say my cards");
  await expect.poll(async () => (await words(ana.page)).at(-1)).toMatch(/^Rice/);
  await ana.tap("[data-verb=discard]");
  await ana.says(".prompt", "Ben");
  await ana.press("Say my cards");
  const said = async () =>
    (await words(ana.page))
      .at(-1)!
      .toLowerCase()
      .split(/,? and |, /)
      .sort();
  await expect.poll(said).toEqual((await table.hand(0)).sort());
  await table.goHome();
  await expect(ana.page).toHaveTitle("asleep");
});
