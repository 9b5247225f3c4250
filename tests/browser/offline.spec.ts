import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { expect, test } from "@playwright/test";
import { App, players } from "../support/app";
import { play } from "../support/autoplay";
import { fingers } from "../support/hands";

const SUB_PATH = "/games/short-order/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves the web edition from a sub-path. A new `release` changes the page and the worker's version. */
async function site() {
  const state = { release: "first" };
  const server = createServer((request, response) => {
    const name = new RegExp(`^${SUB_PATH}((?:stickers/)?[\\w.-]*)$`).exec(request.url ?? "")?.[1];
    if (name === undefined) return response.writeHead(404).end();
    const file = name || "index.html";
    let body: Buffer | string = readFileSync(`target/web/${file}`);
    if (file === "worker.js") body = String(body).replace('VERSION = "', `$&${state.release}`);
    if (file === "index.html") body = String(body).replace("<title>", `$&${state.release} `);
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return Object.assign(state, { stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}` });
}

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

test("an update arrives at the next start, and keeps the game", async ({ page, context }) => {
  const [app, server] = [new App(page), await site()];
  await install(app, server.url);
  await app.stage("orders-up", players(2));
  const position = await app.position();
  server.release = "second";
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update().then(() => navigator.serviceWorker.ready);
    while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
  });
  await expect(page).toHaveTitle(/^first/);
  await page.close();

  const next = new App(await context.newPage());
  await expect(async () => {
    await next.page.goto("about:blank");
    await next.page.waitForTimeout(500);
    await next.page.goto(server.url);
    expect(await next.page.title()).toMatch(/^second/);
  }).toPass();
  await next.press(/Continue/);
  await next.says(".prompt", "Ana, roll the die");
  expect(await next.position()).toEqual(position);
  await expect.poll(() => next.page.evaluate(() => caches.keys())).toHaveLength(1);
  server.stop();
});
