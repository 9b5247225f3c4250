import { expect } from "@playwright/test";
import { NAMES, changeSettings, players, start } from "../support/app";
import { whatNext, type Hands } from "../support/autoplay";
import { fingers } from "../support/hands";
import { test } from "../support/phones";
import { deal, putOnTop } from "../support/positions";

const HANDS = [
  ["dough", "cheese", "tomato", "mushroom", "rice"],
  ["onion", "onion", "onion", "onion", "beef"],
  ["bun", "beef", "lettuce", "olives", "pepper"],
];

test("three phones, a shared seat and a bot play a whole round", async ({ table }) => {
  const seats = players(5, (seat) => (seat === 4 ? { bot: "cook" } : {}));
  await changeSettings(table, { pace: "quick" });
  await table.request(start("first-served", seats));
  const phones = await table.gather(3);
  expect(await phones[0].page.evaluate(() => isSecureContext)).toBe(false);
  // Ana is to deal, and has been shown how. Nobody else is pointed anywhere.
  await expect(phones[0].page.locator("[data-pointed]")).toHaveText("Deal");
  await expect(phones[1]!.page.locator(".pointer")).toHaveCount(0);

  const sharersHands = new Set<string>();
  const everyone: Hands[] = [...phones.map(({ page }) => fingers(page)), table.window];
  let winners = 0;
  while (winners < everyone.length) {
    winners = 0;
    for (const hands of everyone) {
      const next = await hands.ask(whatNext);
      if (next === "won") winners += 1;
      // Another player's move can take a control away between the look and the tap.
      else if (next !== "wait" && "tap" in next) await hands.tap(next.tap).catch(() => undefined);
    }
    const shown = await table.window.ask(() => document.querySelector(".hand[aria-label]")?.ariaLabel);
    if (shown) sharersHands.add(shown.replace(/\P{L}/gu, ""));
  }
  expect([...sharersHands]).toEqual(["Devshand"]);
  const headline = await table.window.text(".victory h2");
  expect(headline).toMatch(/Order Up! \w+ serves/);
  for (const [seat, phone] of phones.entries()) {
    await phone.says(".victory h2", headline.includes(NAMES[seat]!) ? "You serve" : headline);
    const hands = phone.frames.map((frame) => JSON.parse(frame).play?.board["first-served"].view.hand?.seat);
    expect(new Set(hands)).toEqual(new Set([undefined, seat]));
  }
});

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
  await table.says(".prompt", "Waiting for Ana, Ben, and Cleo…");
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
  expect(await table.window.ask(() => document.querySelectorAll("[data-card], .lift").length)).toBe(0);
  await cleo.tap("[data-verb=pass]");

  await ana.says(".victory h2, .prompt", "Ana, you have a meal");
  await cleo.says(".notepad", "Ben gave you Beef");
  await ben.holds(["onion", "onion", "onion", "onion", "rice"]);
  await ana.tap("[data-verb=call]");
  await table.says(".victory h2", "Ana serves Pizza");
  await cleo.says(".afterwards", /^Play goes on at the shared screen.$/);

  await table.window.click(".victory .primary");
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
  await table.window.click("dialog .primary");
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
