import { expect } from "@playwright/test";
import { NAMES, players, start } from "../../support/app";
import { test } from "../../support/phones";
import { deal, putOnTop } from "../../support/positions";

const AGAIN = ".with-phones > .shortcut";

test("nothing is fetched or contacted until a grown-up has turned phones on, and Share gives the link", async ({
  web,
}) => {
  const [fetched, sockets] = [[] as string[], [] as { isClosed(): boolean }[]];
  const files = web.site.files;
  web.site.files = (name) => (fetched.push(name), files(name));
  web.page.on("websocket", (socket) => sockets.push(socket));
  await web.restart();
  await web.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await web.click("[data-game=first-served] .game-box", ".use-phones");
  await web.says("dialog", /outside helpers.*internet address.*never a name or a card/);
  await web.click("dialog .primary");
  await web.screen.find(".keypad");
  expect([fetched.filter((name) => name.startsWith("phone/")), sockets]).toEqual([[], []]);

  await web.app.passGate();
  const link = await web.scan();
  await expect.poll(() => sockets.length).toBe(1);
  await web.page.evaluate(() => (navigator.share = async (data) => void (document.title = data!.url!)));
  await web.click(".share");
  await expect(web.page).toHaveTitle(link);
  await web.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await web.page.evaluate(() => Reflect.set(navigator, "share", undefined));
  await web.click(".share");
  await web.says(".sign", "The link is copied");
  expect(await web.page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await web.click(".turn-off");
  await expect.poll(() => sockets.every((socket) => socket.isClosed())).toBe(true);
  await web.restart();
  await web.click("[data-game=first-served] .game-box", ".face:has(.vacant)");
  expect(sockets).toHaveLength(1);
  await web.click(".use-phones");
  expect(await web.scan()).toBe(link);
});

test("four new phones take six taps, and then have their hands in every game with none", async ({ web }) => {
  await web.request(start("first-served", players(4)));
  await web.openPhones();
  await web.click(".turn-off", ".phones-off .primary");
  await web.goHome();

  await web.click(".with-phones > .round");
  await web.scan();
  const phones = await Promise.all(NAMES.slice(0, 4).map(() => web.phone()));
  for (const [seat, phone] of phones.entries()) await phone.choose(NAMES[seat]!);
  await web.says(".admit-all", "Let everyone in and play");
  await web.click(".admit-all");
  const allHaveTheirHands = async () => {
    await web.screen.find("[data-stage]");
    const dealer = phones[(await web.save()).position["first-served"].dealer]!;
    if (await web.page.locator("[data-stage=deal]").count()) await dealer.tap(".deal .next");
    await web.screen.find("[data-stage=discard]");
    for (const [seat, phone] of phones.entries()) await phone.holds(web.hand(seat));
  };
  await allHaveTheirHands();

  await web.goHome();
  await web.click("[data-game=orders-up] .game-box", ".start");
  await phones[0]!.says("h1", "Your cards will come here with the next game");
  await web.goHome();
  await web.click("[data-game=first-served] .game-box");
  await expect(web.page.locator(".chair [data-art=phone]")).toHaveCount(4);
  await web.click(".start");
  await allHaveTheirHands();

  await web.goHome();
  await web.restart();
  await web.click(AGAIN);
  await allHaveTheirHands();

  await web.goHome();
  await web.app.press("People");
  await expect(web.page.locator(".known-phones li")).toHaveCount(4);
  await web.app.tap(web.page.locator(".known-phones li", { hasText: "Ben" }).getByRole("button"));
  await web.app.passGate();
  await phones[1]!.says("h1", "You can join once");
  await web.app.press("Undo");
  await phones[1]!.says(".own", "Ben");

  const oldLink = web.url;
  for (const button of ["New link", "New link"]) await web.app.press(button);
  await expect(web.page.locator(".known-phones li")).toHaveCount(0);
  await web.app.press("Back");
  await web.click(".with-phones > .round");
  expect(await web.scan()).not.toBe(oldLink);
  await (await web.tab(phones[1]!.page.context())).says("h1", "Which one is you?");
  await phones[0]!.says("h1", "Phones are off");
});

test("in mid-round a phone is turned away, let in, gives its seat back, and has it freed", async ({ table }) => {
  await table.stage(players(3), (position) => deal(position, []));
  await table.invite();
  await table.playOn();
  const ben = await table.phone();
  await ben.choose("Ben");
  await table.says(".knock", "Is this Ben’s phone?");
  await table.click(".knock .round");
  await ben.says("h1", "The shared screen said no");
  await ben.press("Pick a seat");
  await table.seat(ben, "Cleo");
  for (const button of ["Settings", "Not me"]) await ben.press(button);
  await table.seat(ben, "Ben");
  await ben.holds(table.hand(1));
  await expect((await table.phone()).button("Ben")).toBeDisabled();

  await table.openPhones();
  await table.click(".stool:nth-child(2) button");
  await ben.says("h1", "Which one is you?");
  expect(await ben.cards()).toEqual([]);
});

test("a newcomer picks a face and a name, and is seated between rounds or at the table being laid", async ({ web }) => {
  await web.stage(
    players(2),
    (position) => (deal(position, [["dough", "cheese", "tomato", "mushroom", "rice"]]), putOnTop(position, "olives")),
    { target: 3 },
  );
  await web.invite();
  await web.playOn();
  const gran = await web.phone();
  for (const button of ["I’m new", "Granny"]) await gran.press(button);
  for (const name of ["x".repeat(21), " <b>Gran</b> "]) {
    await gran.page.getByRole("textbox").fill(name);
    await gran.press("Join");
    if (name.startsWith("x")) await gran.says("dialog .warning", "at most 20 characters");
  }
  await web.says(".knock", "<b>Gran</b> wants to join");
  await web.click(".admit");
  await gran.says("h1", "You get a chair for the next round");
  await web.click(".lift:enabled", "[data-verb=call]", ".victory .primary");
  await expect(gran.page.locator(".player.near [data-art=portrait-granny]")).toBeVisible();

  await web.goHome();
  await web.click(".with-phones > .round");
  const child = await web.phone();
  for (const button of ["I’m new", "Frog", "Join"]) await child.press(button);
  await web.click(".admit-all");
  await web.says(".stool:nth-child(4)", /Frog.*On a phone/);
  await web.playOn();
  await child.says(".player.near", "Frog");
});
