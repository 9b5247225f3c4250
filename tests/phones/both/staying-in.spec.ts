import { expect } from "@playwright/test";
import { players } from "../../support/app";
import { test } from "../../support/phones";
import { Scripted } from "../../support/phones/scripted";
import { Wire } from "../../support/phones/wire";
import { deal } from "../../support/positions";

test.beforeEach(async ({ table }) => {
  await table.stage(players(3), (position) => deal(position, [["dough", "cheese", "tomato", "onion", "rice"]]));
  await table.invite();
});

test("a phone has its hand with no tap after a lock, a reload, a new tab, and a restart of the table", async ({
  table,
}) => {
  const ana = await table.seat(await table.phone(), "Ana");
  await table.playOn();
  await expect(ana.page.locator(".hand [data-card]")).toHaveCount(6);
  await ana.setHidden(true);
  await table.says(".prompt", "Ana’s phone is away");
  await ana.setHidden(false);
  await table.says(".prompt", "Ana is playing");
  await ana.reload();
  await ana.holds(table.hand(0));

  const second = await table.tab(ana.page.context(), table.url.split("#")[0]);
  await second.holds(table.hand(0));
  await ana.says("h1", "Your cards are in another tab now");
  expect(await ana.cards()).toEqual([]);
  await ana.press("Play here");
  await second.says("h1", "another tab");
  await second.page.close();

  await table.restart();
  await table.says(".prompt", "Ana is playing");
  await ana.says(".table-news", /^$/);
  await ana.discard("rice");
  await table.says(".lift", "Ben");
});

test("Wi-Fi that goes silent is noticed at both ends, and a tap that it swallowed is not made later", async ({
  table,
}) => {
  const wire = new Wire(table);
  await wire.lay();
  const ana = await table.seat(await table.phone({}, wire.plug), "Ana");
  await table.playOn();
  await expect(ana.page.locator(".hand [data-card]")).toHaveCount(6);
  wire.hasSignal = false;
  await ana.discard("rice");
  await ana.says(".lost", "The table does not answer");
  await table.says(".prompt", "Ana’s phone is away");
  wire.hasSignal = true;
  await table.says(".prompt", "Ana is playing");
  await ana.says(".table-news", /^$/);
  expect(await table.hand(0)).toHaveLength(6);
});

test("a phone without the code, or that replays, floods or sends rubbish, gets nothing and stops nothing", async ({
  table,
}) => {
  const ana = await table.seat(await table.phone(), "Ana");
  await table.playOn();
  // A hint lasts for one step, and her card is still to be drawn for her.
  await ana.says(".prompt", "Let one card go");
  const pest = await Scripted.open(table);
  await pest.greet("AAAA");
  expect(pest.messages).toEqual([{ farewell: "wrong-code" }]);

  const hint = { move: { seat: 0, step: 0, move: "hint" } };
  const tries = [
    () => Array(2).fill(pest.sealed(hint)),
    () => [JSON.stringify(hint)],
    () => ["\0☃".repeat(100)],
    () => ["A".repeat(100_000), "A".repeat(2000)],
    () => Array.from({ length: 400 }, () => pest.sealed(hint)),
  ];
  for (const frames of tries) {
    await pest.greet();
    await pest.send(...frames());
    await expect.poll(() => pest.isCutOff).toBe(true);
    expect(pest.messages.flatMap((it) => it.view?.hands ?? [])).toEqual([]);
    await ana.press("Hint");
    await ana.says(".notepad", "Chef says");
  }
  await ana.discard("rice");
  await table.says(".lift", "Ben");
});
