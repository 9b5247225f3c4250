// The web edition's files: what is shown is on the disk, and local storage moves across once.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { STILL, App, players, start, test } from "../support/app";
import { play } from "../support/autoplay";
import { fingers } from "../support/hands";
import { site } from "../support/site";
import { holdDisk, releaseDisk, type Stored } from "../support/stored";

test.use(STILL);

const format1 = (name: string) => readFileSync(`tests/frozen/v1/${name}.json`, "utf8");
const backup = JSON.parse(readFileSync("tests/frozen/v2-copies/other.json", "utf8"));
const FORMAT_2: Stored = {
  ...Object.fromEntries(Object.entries(backup.files).map(([name, file]) => [name, JSON.stringify(file)])),
  "game-65536.json.damaged-1": "{ Zoë",
};

const leave = (files: Stored) =>
  Object.entries(files).forEach(([name, text]) => (localStorage[`short-order/${name}`] = text));
const left = () => Object.keys(localStorage).filter((key) => key.startsWith("short-order/")).length;
const lobby = async (app: App) => (await app.request("hello")).scene.lobby;

test("a move is shown only once a strict transaction has committed it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...all) {
      Reflect.set(window, "durability", this.transaction.durability);
      return put.apply(this, all);
    };
  });
  await app.stage("first-served", players(2));
  await page.evaluate(holdDisk);
  await app.press("Deal");
  await page.waitForTimeout(500);
  await expect(page.locator(".cover")).toHaveCount(0);
  await page.evaluate(releaseDisk);
  await page.locator(".cover").waitFor();
  expect(await page.evaluate(() => Reflect.get(window, "durability"))).toBe("strict");
});

test("local storage moves across whole, and once, however that is interrupted", async ({ app, page }) => {
  await page.evaluate(leave, FORMAT_2);
  await app.fillStorage();
  await app.reload();
  await app.says(".banner", "Storage is full");
  expect([(await lobby(app)).replays.length, await app.files()]).toEqual([3, {}]);
  expect(await page.evaluate(left)).toBe(Object.keys(FORMAT_2).length);

  await app.freeStorage();
  await app.reload();
  expect([await app.files(), await page.evaluate(left)]).toEqual([FORMAT_2, 0]);

  // After a crash the browser may not have cleared them yet.
  await app.request({ delete: (await lobby(app)).saves[0].id });
  await app.request({ saves: "empty-bin" });
  const before = await lobby(app);
  await page.evaluate(leave, FORMAT_2);
  await app.reload();
  expect([await lobby(app), await page.evaluate(left)]).toEqual([before, 0]);
});

for (const hasLocks of [true, false]) {
  test(`what an old tab plays is not lost, ${hasLocks ? "with" : "without"} locks`, async ({ app, context }) => {
    if (!hasLocks) await context.addInitScript(() => Object.defineProperty(navigator, "locks", { value: undefined }));
    // The tab of a release that holds this lock, and saves each move in local storage.
    const [server, old] = [await site(), await context.newPage()];
    await old.goto(`${server.url}licences.txt`);
    await old.evaluate(() => void navigator.locks?.request("short-order", () => new Promise(() => {})));
    await old.evaluate(leave, { "players.json": format1("players"), "game-1.json": format1("first-served-draw") });

    await app.page.goto(server.url);
    await app.page.locator(hasLocks ? ".elsewhere" : ".shortcut.primary").waitFor();
    const playedOn = format1("first-served-discard");
    await old.evaluate(leave, { "game-1.json": playedOn });
    await old.close();

    await app.reload();
    expect((await lobby(app)).saves).toHaveLength(1);
    await app.press(/Continue/);
    await app.page.locator("[data-step]").waitFor();
    expect([(await app.save()).moves, await app.page.evaluate(left)]).toEqual([JSON.parse(playedOn).moves, 0]);
    await play(fingers(app.page), 3);
    await expect(app.page.locator(".banner")).toHaveCount(0);
    server.stop();
  });
}

test("a database that cannot be opened is reported, and then replaced by nothing", async ({ app, page }) => {
  await app.stage("orders-up", players(2));
  await app.request("leave");
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Not now", "UnknownError");
    };
  });
  await app.reload();
  await expect(page.locator(".banner")).toBeVisible();
  expect((await app.request(start("orders-up", players(3)))).scene.unsaved).toBeTruthy();
  await page.evaluate(() => Reflect.deleteProperty(indexedDB, "open"));
  const { scene } = await app.request("leave");
  expect([scene.unsaved, scene.lobby.saves.length, scene.lobby.people.length]).toEqual([null, 2, 3]);
});

test("a site that is cleared while it is open is written again whole", async ({ app, page }) => {
  await app.stage("first-served", players(2));
  const names = Object.keys(await app.files());
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("short-order").onsuccess = done)));
  await app.press("Deal");
  await page.locator(".cover").waitFor();
  expect(Object.keys(await app.files())).toEqual(expect.arrayContaining(names));
});

for (const [browser, asks] of Object.entries({ "Safari/605.1.15": true, "Firefox/140.0": false })) {
  test(`${browser} is ${asks ? "" : "not "}asked to keep the saves, after the first`, async ({ app, page }) => {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "userAgent", { value });
      navigator.storage.persist = async () => ((document.title = "asked"), true);
    }, browser);
    await app.reload();
    expect(await page.title()).toBe("Short Order");
    await app.request(start("orders-up", players(2)));
    expect((await page.title()) === "asked").toBe(asks);
  });
}
