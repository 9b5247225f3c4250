// The real app, in its WebKitGTK window, through tauri-driver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { plain } from "./app";
import type { Hands } from "./autoplay";

/** `SHORT_ORDER_APP` names another build, such as an installed one. */
const APP = process.env.SHORT_ORDER_APP ?? resolve("target/debug/short-order");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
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
    const [port, nativePort] = [await freePort(), await freePort()];
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LANGUAGE: "en", SHORT_ORDER_SEED: "1" };
    const server = spawn("tauri-driver", ["--port", `${port}`, "--native-port", `${nativePort}`], {
      env,
      stdio: "ignore",
      detached: true,
    });
    // Stopping the driver alone can orphan the app, which then keeps its lock on the saves.
    const killAll = () => process.kill(-server.pid!, "SIGKILL");
    process.once("exit", killAll);
    const stop = () => (process.off("exit", killAll), killAll(), once(server, "exit"));
    const url = `http://127.0.0.1:${port}/`;
    await expect(async () => expect((await fetch(`${url}status`)).ok).toBe(true)).toPass();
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
    await (await this.find(selector)).click();
  }

  async text(selector: string) {
    return plain(await (await this.find(selector)).getAttribute("textContent"));
  }

  ask<T>(question: () => T) {
    return this.driver.executeScript<T>(question);
  }

  tap(selector: string) {
    return this.driver.findElement(By.css(selector)).click();
  }

  ring(selector: string) {
    return this.tap(selector);
  }
}
