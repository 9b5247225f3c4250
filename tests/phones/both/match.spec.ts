import { expect } from "@playwright/test";
import { changeSettings, players, start } from "../../support/app";
import { OtherBrowser } from "../../support/browsers";
import { fingers } from "../../support/hands";
import { test } from "../../support/phones";
import { playRound } from "../../support/phones/match";
import { Wire } from "../../support/phones/wire";

/** Too long to turn up in a cipher's output by chance. */
const NAMES = ["Anastasia", "Benedikt", "Cleopatra", "Devendra"];
const CARDS = ["mushroom", "tortilla", "croutons", "avocado", "lettuce", "substitute"];

test("Chromium, Firefox, a shared seat and a bot play a match, and no name, card or token crosses", async ({
  table,
}) => {
  test.skip(!process.env.OWN_NETWORK, "Firefox comes by the made-up Wi-Fi");
  await changeSettings(table, { pace: "quick" });
  const seats = players(5, (seat) => (seat === 4 ? { bot: "cook" } : { name: NAMES[seat] }));
  await table.request(start("first-served", seats, { target: 1 }));
  const [link, wire] = [await table.invite(), new Wire(table)];
  await wire.lay();
  const [ana, ben] = [await table.phone({}, wire.plug), await table.phone({}, wire.plug)];
  const cleo = await OtherBrowser.open(link, { width: 500, height: 800 }, "firefox");
  try {
    await Promise.all([ana.choose(NAMES[0]!), ben.choose(NAMES[1]!), cleo.click(".names button:nth-child(3)")]);
    await table.screen.find(".stool:nth-child(3) .admit");
    await table.click(".admit-all");
    await table.playOn();
    await expect(ana.page.locator("[data-pointed]")).toHaveText("Deal");
    await expect(ben.page.locator(".pointer")).toHaveCount(0);

    const sharersHands = new Set<string>();
    await playRound([fingers(ana.page), fingers(ben.page), cleo, table.screen], async () => {
      const shown = await table.screen.ask(() => document.querySelector(".hand[aria-label]")?.ariaLabel);
      if (shown) sharersHands.add(shown.replace(/\P{L}/gu, ""));
    });
    expect([...sharersHands]).toEqual(["Devendrashand"]);
    const headline = await table.screen.text(".victory h2");
    await ana.says(".victory h2", headline.includes(NAMES[0]!) ? "You serve" : headline);

    await table.click(".victory .primary");
    await Promise.all([cleo.find(".podium"), ana.page.locator(".podium").waitFor()]);
    for (const button of [".react", ".reactions button:nth-child(2)"]) await cleo.click(button);
    await ben.says(".reaction", "Cleopatra: Ha ha");
  } finally {
    await cleo.close();
  }

  const token = await ana.page.evaluate(() => JSON.parse(localStorage["short-order-screen/tables"])[0][1]);
  const crossed = wire.recorded.join("");
  const frames = crossed.match(/[\w-]{700,}/g) ?? [];
  const decoded = frames.map((frame) => Buffer.from(frame, "base64url").toString("latin1")).join("");
  expect(frames.length).toBeGreaterThan(50);
  const secrets = [...NAMES, ...CARDS, token, link.split("#")[1]];
  expect(secrets.filter((secret) => (crossed + decoded).includes(secret))).toEqual([]);
});
