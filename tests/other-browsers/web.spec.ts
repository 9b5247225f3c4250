// The web edition from a sub-path, and a phone's page, in the browser that the project names.
import { expect } from "@playwright/test";
import { players } from "../support/app";
import { play, whatNext } from "../support/autoplay";
import { OtherBrowser } from "../support/browsers";
import { makeSnackBar } from "../support/kitchens";
import { test } from "../support/phones";
import { deal, putOnTop } from "../support/positions";
import { current, site, type Files } from "../support/site";
import { openFile, stored } from "../support/stored";

const TABLET = { width: 1180, height: 900 };
const NEWCOMER = ".face:has(.vacant)";
const PHONE = { width: 500, height: 860 };

/** WebDriver cannot run a script before the page's own, so the host adds the seed. */
const seeded: Files = (name) => {
  if (name === "seed.js") return "crypto.getRandomValues = (bytes) => bytes.fill(1);";
  return name === "index.html"
    ? String(current(name)).replace("<title>", '<script src="seed.js"></script>$&')
    : current(name);
};

let browser: OtherBrowser;
test.afterEach(() => browser?.close());

async function layTheTable(game: string, taps: string[]) {
  for (const tap of taps) await browser.click(tap);
  await browser.inspect(`${game} set-up`);
  await browser.click(".start");
  await browser.find("[data-step]");
}

const position = async () => JSON.parse((await browser.ask(stored))[await browser.ask(openFile)]!).position;

/** Plays on to where the game waits for a tap, and reloads there. */
async function reload() {
  while (!Object.hasOwn(Object(await browser.ask(whatNext)), "tap")) await play(browser, 1);
  const before = await position();
  await browser.reload();
  await browser.find("[data-step]");
  expect(await position()).toEqual(before);
}

test("in a kitchen made there, both games are reloaded and played to the end, the second with its host gone", async () => {
  const host = await site(seeded);
  browser = await OtherBrowser.open(host.url, TABLET);
  await browser.find(".home");
  await browser.inspect("home");

  await browser.stopMotion();
  await makeSnackBar(browser, (name) => browser.inspect(name));
  await layTheTable("orders-up", [".chair:last-child .face", NEWCOMER]);
  await play(browser, 4);
  await reload();
  await browser.inspect("orders-up");
  await play(browser);
  expect(await browser.text(".victory h2")).toMatch(/Check Please! \w+ wins!/);
  await browser.inspect("podium");

  await browser.click(".victory button:has([href$=icon-home])");
  await browser.click("[data-game=first-served] .game-box");
  await layTheTable("first-served", [NEWCOMER]);
  await play(browser, 7);
  await browser.inspect("first-served");
  expect(await browser.ask(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  host.stop();
  await reload();
  await browser.find(".cover");
  await browser.inspect("cover");
  await play(browser);
  expect(await browser.text(".victory h2")).toMatch(/Order Up! \w+ serves/);
  await browser.inspect("showdown");
});

test("it joins a table as a phone, reloads, and plays a turn", async ({ table }, { project }) => {
  test.skip(project.name === "firefox", "as a phone it plays whole matches");
  await table.stage(players(3), (position) => {
    deal(position, [["dough", "cheese", "tomato", "mushroom", "rice"]]);
    putOnTop(position, "bun");
  });
  const address = new URL(await table.invite());
  // By its address on the made-up Wi-Fi the page is no secure context, as on a real phone.
  if (!process.env.OWN_NETWORK) address.hostname = "127.0.0.1";
  browser = await OtherBrowser.open(address.href, PHONE);
  await browser.find(".names button");
  await browser.inspect("joining");
  await browser.click(".names button");
  await table.click(".admit");
  await table.playOn();
  await browser.find(".hand [data-card=bun]");
  await browser.reload();
  await browser.click(".hand [data-card=rice][data-state=offered]");
  await browser.inspect("phone");
  await browser.click("[data-verb=discard]");
  await expect.poll(async () => (await table.hand(0)).sort()).toEqual(["bun", "cheese", "dough", "mushroom", "tomato"]);
});
