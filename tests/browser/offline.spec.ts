import { createHash } from "node:crypto";
import { expect, test, type BrowserContext, type Page } from "@playwright/test";
import { STILL, App, players } from "../support/app";
import { play } from "../support/autoplay";
import { fingers } from "../support/hands";
import { PATIENCE_MS } from "../support/patience";
import { current, site, type Files } from "../support/site";

test.use(STILL);

const PROGRAM = ["ui_bg.wasm", "table_bg.wasm", "host.js"];

async function install(app: App, url: string) {
  await app.open(url);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test.use({ serviceWorkers: "allow" });

test("a round begun from a sub-path is reloaded and finished with the network off", async ({ page, context }) => {
  const [app, server] = [new App(page), await site()];
  await install(app, server.url);
  const cdp = await context.newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await cdp.send("Page.getAppManifest")).manifest.startUrl).toBe(server.url);

  await app.stage("first-served", players(3));
  await play(fingers(page), 8);
  const position = await app.position();
  server.stop();
  await context.setOffline(true);
  await app.reload();
  await expect(page.locator(".cover")).toBeVisible();
  expect(await app.position()).toEqual(position);
  await play(fingers(page));
  await app.says(".victory h2", "Order Up!");
});

/** Has the browser look for a new version, and says what became of it. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((later) => setTimeout(later, 50));
    return worker?.state;
  });
}

const sha256 = (file: ReturnType<Files>) => createHash("sha256").update(file!).digest("base64");

/** Every file that the page has loaded is that of `files`. */
async function isWholly(page: Page, files: Files) {
  const loaded = await page.evaluate(async () => {
    const addresses = [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
    const digest = async (address: string) => {
      const bytes = await crypto.subtle.digest("SHA-256", await (await fetch(address)).arrayBuffer());
      return [address.slice(location.href.length) || "index.html", btoa(String.fromCharCode(...new Uint8Array(bytes)))];
    };
    return Object.fromEntries(await Promise.all(addresses.map(digest)));
  });
  const digest = (name: string) => [name, sha256(files(name))];
  expect(loaded).toEqual(Object.fromEntries(Object.keys(loaded).map(digest)));
  expect(Object.keys(loaded)).toEqual(expect.arrayContaining(PROGRAM));
}

async function startAfresh(context: BrowserContext, url: string) {
  await Promise.all(context.pages().map((page) => page.close()));
  const app = new App(await context.newPage());
  await app.page.waitForTimeout(1000);
  await app.open(url);
  return app;
}

/** Another release: its program has a comment or an empty section more, and its worker knows that. */
const earlier: Files = (name) => {
  const more = Buffer.from(name.endsWith(".wasm") ? "\0\x04\x03old" : "// old");
  if (PROGRAM.includes(name)) return Buffer.concat([current(name) as Buffer, more]);
  if (!["index.html", "worker.js"].includes(name)) return current(name);
  const version = /VERSION = "(.+)"/.exec(String(current("worker.js")))![1]!;
  const text = String(current(name)).replaceAll(version, "earlier");
  return PROGRAM.reduce((text, file) => text.replace(sha256(current(file)), sha256(earlier(file))), text);
};

test("an earlier release moves to this one whole, with its game, even from a host in mid-upload", async ({
  page,
  context,
}) => {
  const server = await site(earlier);
  let app = new App(page);
  await install(app, server.url);
  await app.stage("first-served", players(3));
  await play(fingers(page), 6);
  // Released versions name their copies so.
  await page.evaluate((scope) => caches.open(`short-order ${scope} 946bbf01268b364c`), server.url);

  for (const stale of ["ui_bg.wasm", "index.html"]) {
    server.files = (name) => (name === stale ? earlier : current)(name);
    expect(await update(page), stale).toBe("redundant");
  }
  server.files = current;
  expect(await update(page)).toBe("installed");
  await app.reload();
  await isWholly(page, earlier);
  await play(fingers(page), 3);
  const { hands, deck } = await app.position();

  server.stop();
  app = await startAfresh(context, server.url);
  await isWholly(app.page, current);
  await app.press(/Continue/);
  await app.page.locator(".cover").waitFor();
  expect(await app.position()).toMatchObject({ hands, deck });
  await play(fingers(app.page), 6);
  await expect(app.page.locator(".banner")).toHaveCount(0);
  expect(await app.page.evaluate(() => caches.keys())).toHaveLength(1);
});

const later: Files = (name) => {
  if (name === "worker.js") return String(current(name)).replace('VERSION = "', "$&later");
  return name === "index.html" ? String(current(name)).replace("<title>", "$&Later ") : current(name);
};

const isWaiting = (page: Page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

test("a page that stays open finds a later version, and takes it only at the home screen and alone", async ({
  page,
  context,
}) => {
  const [app, server] = [new App(page), await site()];
  await install(app, server.url);
  await app.stage("orders-up", players(2));
  const position = await app.position();
  server.files = later;
  for (const hidden of [true, false]) await app.setHidden(hidden);
  await expect.poll(() => isWaiting(page)).toBe(true);
  await app.reload();
  await page.waitForTimeout(1000);
  await expect(page).toHaveTitle("Short Order");

  const second = await context.newPage();
  await second.goto(server.url);
  await second.locator(".elsewhere").waitFor();
  for (const button of ["Pause", "Save and leave"]) await app.press(button);
  await page.waitForTimeout(1000);
  await Promise.all([page, second].map((tab) => expect(tab).toHaveTitle("Short Order")));
  await second.close();

  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page).toHaveTitle(/^Later/, { timeout: 3000 });
  }).toPass({ timeout: PATIENCE_MS });
  await app.press(/Continue/);
  await app.says(".prompt", "Ana, roll the die");
  expect(await app.position()).toEqual(position);
  server.stop();
});

for (const [file, starts] of Object.entries({ "licences.txt": true, "table_bg.wasm": false, "ui_bg.wasm": false })) {
  test(`a first visit that is cut short in ${file} mends itself, and says when it works offline`, async ({ page }) => {
    const [app, server] = [new App(page), await site()];
    const cut = new Promise((resolve) => (server.cuts = (name) => name === file && (resolve(name), true)));
    await page.goto(server.url);
    await Promise.all([cut, page.locator(starts ? ".home" : "#failure.certain").waitFor()]);
    const isInstalling = () =>
      page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.installing));
    await expect.poll(isInstalling).toBe(false);
    await expect(page.locator(".offline > span")).toHaveCount(0);

    server.cuts = () => false;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await app.page.locator(".offline > span").waitFor();
    await app.says(".offline", "Ready to play offline");
    server.stop();
    await app.reload();
    await isWholly(page, current);
    await expect(page.locator(".offline > span")).toHaveCount(0);
  });
}
