import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { expect } from "@playwright/test";
import { changeSettings, players } from "../support/app";
import { test, type Table } from "../support/phones";
import { deal } from "../support/positions";

/** Ana is to discard, on her phone. */
async function anasTurn(table: Table, invite = () => table.invite().then(() => undefined)) {
  await table.stage(players(3), (position) => deal(position, [["dough", "cheese", "tomato", "onion", "rice"]]));
  await invite();
  const ana = await table.seat(await table.phone(), "Ana");
  await table.window.click("dialog .primary");
  await expect(ana.page.locator(".hand [data-card]")).toHaveCount(6);
  return ana;
}

test("a phone that locks, reloads, or closes its tab and scans again has its hand with no tap", async ({ table }) => {
  const ana = await anasTurn(table);
  await ana.setHidden(true);
  await table.says(".prompt", "Ana’s phone is away");
  await ana.setHidden(false);
  await table.says(".prompt", "Ana is playing");
  await ana.reload();
  await ana.holds(table.hand(0));

  const context = ana.page.context();
  await ana.page.close();
  await table.says(".prompt", "Ana’s phone is away");
  const first = await table.tab(context);
  await first.holds(table.hand(0));

  const second = await table.tab(context);
  await second.holds(table.hand(0));
  await first.says("h1", "Your cards are in another tab now");
  expect(await first.cards()).toEqual([]);
  await first.press("Play here");
  await second.says("h1", "another tab");
  await first.discard("rice");
  await table.says(".lift", "Ben");
});

test("Wi-Fi that goes silent is noticed at both ends, and a tap that it swallowed is not made later", async ({
  table,
}) => {
  // A relay that, like a lost signal, drops everything and closes nothing.
  let hasSignal = true;
  const sockets: Socket[] = [];
  const relay = createServer().listen(0, "127.0.0.1");
  await once(relay, "listening");
  const ana = await anasTurn(table, async () => {
    const port = Number(new URL(await table.invite()).port);
    relay.on("connection", (phone) => {
      const ends = [phone, connect(port, "127.0.0.1")] as const;
      sockets.push(...ends);
      ends.forEach((end, side) => {
        end.on("data", (bytes) => hasSignal && ends[1 - side]!.write(bytes));
        end.on("close", () => hasSignal && ends[1 - side]!.end()).on("error", () => undefined);
      });
    });
    table.url = Object.assign(new URL(table.url), { port: (relay.address() as AddressInfo).port }).href;
  });
  hasSignal = false;
  await ana.discard("rice");
  await ana.says(".lost", "The table does not answer");
  await table.says(".prompt", "Ana’s phone is away");
  hasSignal = true;
  await ana.says(".lost", /^$/);
  await table.says(".prompt", "Ana is playing");
  expect(table.hand(0)).toHaveLength(6);
  relay.close();
  sockets.forEach((socket) => socket.destroy());
});

test("the table plays for a phone that is away, on its screen or by a stand-in", async ({ table }) => {
  await changeSettings(table, { pace: "quick" });
  const ana = await anasTurn(table);
  await ana.setHidden(true);
  await table.window.click(".verbs > div > button:first-child");
  await table.window.click(".lift:enabled");
  await table.window.find(".hand [data-card=dough]");
  await ana.setHidden(false);
  await table.says(".prompt", "Ana is playing");

  await ana.setHidden(true);
  await table.window.click(".verbs > div > button:last-child");
  await expect.poll(() => table.hand(0).length).toBe(5);
  await ana.setHidden(false);
  await ana.holds(table.hand(0));
  await expect.poll(() => table.save().players[0]["stand-in"]).toBe(null);
});

test("a phone comes back by itself when the game is resumed, and after the app is restarted", async ({ table }) => {
  const ana = await anasTurn(table);
  await table.window.click(".tools button");
  await table.window.click(".pause-menu > :last-child");
  await ana.says("h1", "The table has closed");
  await table.resume();
  await ana.holds(table.hand(0));

  await table.window.close();
  await ana.says(".lost", "The table does not answer");
  await table.launch();
  await table.resume();
  await ana.says(".lost", /^$/);
  await table.says(".prompt", "Ana is playing");

  const context = ana.page.context();
  await ana.page.close();
  await table.window.close();
  await table.launch();
  await table.resume();
  await table.says(".prompt", "Ana’s phone is away");
  await (await table.tab(context)).holds(table.hand(0));
});
