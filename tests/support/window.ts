// The real app, in its WebKitGTK window, through tauri-driver.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { plain } from "./app";
import type { Hands } from "./autoplay";
import { middle, patienceOf } from "./patience";

/** `SHORT_ORDER_APP` names another build, such as an installed one. */
const APP = process.env.SHORT_ORDER_APP ?? resolve("target/debug/short-order");

/** Both are held at once, so that they differ. */
async function twoFreePorts() {
  const servers = [0, 1].map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** A port can be taken before the driver binds it, and the driver then never answers. So it gets three tries. */
async function startDriver(env: NodeJS.ProcessEnv, tries = 3) {
  const [port, nativePort] = await twoFreePorts();
  const server = spawn("tauri-driver", ["--port", `${port}`, "--native-port", `${nativePort}`], {
    env,
    detached: true,
  });
  let said = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (said += text));
  const exited = once(server, "exit");
  // Stopping the driver alone can orphan the app, which then keeps its lock on the saves.
  const killAll = () => spawnSync(`kill -KILL -${server.pid}`, { shell: true });
  process.once("exit", killAll);
  const stop = () => (process.off("exit", killAll), killAll(), exited);
  const url = `http://127.0.0.1:${port}/`;
  const status = () => fetch(`${url}status`, { signal: AbortSignal.timeout(2000) });
  try {
    await expect(async () => expect((await status()).ok).toBe(true)).toPass({ timeout: 15_000 });
    return { url, stop };
  } catch (cause) {
    await stop();
    const failure = `tauri-driver did not answer on ports ${port} and ${nativePort}. It said: ${said}`;
    if (tries === 1) throw new Error(failure, { cause });
    console.warn(failure);
    return startDriver(env, tries - 1);
  }
}

export class Window implements Hands {
  private constructor(
    readonly driver: WebDriver,
    /** When the app was asked to start, by `Date.now`. */
    readonly launched: number,
    private readonly stopDriver: () => Promise<unknown>,
  ) {}

  /** `home` is where the app keeps its data. */
  static async open(home: string) {
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LANGUAGE: "en", SHORT_ORDER_SEED: "1" };
    const { url, stop } = await startDriver(env);
    const launched = Date.now();
    const capabilities = { browserName: "wry", "tauri:options": { application: APP } };
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    const window = new Window(driver, launched, stop);
    await window.find(".home");
    return window;
  }

  async close() {
    await this.driver.quit();
    await this.stopDriver();
  }

  find(selector: string) {
    return this.driver.wait(until.elementLocated(By.css(selector)), 20_000, undefined, 10);
  }

  async click(selector: string) {
    const element = await this.find(selector);
    // What pops in has no size at first.
    await this.driver.wait(async () => (await element.getRect()).width > 20, 20_000, undefined, 10);
    await this.tap(selector);
  }

  async text(selector: string) {
    return plain(await (await this.find(selector)).getAttribute("textContent"));
  }

  ask<T>(question: () => T) {
    return this.driver.executeScript<T>(question);
  }

  async tap(selector: string) {
    const element = await this.driver.findElement(By.css(selector));
    await this.driver.executeScript((it: Element) => it.scrollIntoView({ block: "nearest" }), element);
    await patienceOf(this).tap(middle(await element.getRect()), () => element.click());
  }

  ring(selector: string) {
    return this.driver.findElement(By.css(selector)).click();
  }
}
