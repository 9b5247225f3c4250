// A WebDriver server, and a page that is played through it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { plain } from "./app";
import type { Hands } from "./autoplay";
import { PATIENCE_MS, middle, patienceOf } from "./patience";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A port can be taken before the driver binds it, and the driver then never answers. So it gets three tries. */
async function startServer(program: string, env: NodeJS.ProcessEnv, tries = 3) {
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`], { env: { ...process.env, ...env }, detached: true });
  let said = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (said += text));
  const exited = once(server, "exit");
  // Stopping the driver alone can orphan the app, which then keeps its lock on the saves.
  const killAll = () => spawnSync(`kill -KILL -${server.pid}`, { shell: true });
  process.once("exit", killAll);
  const stop = () => {
    // When GLib aborts a browser, WebDriver's own error is empty.
    if (said.includes("ERROR **")) console.warn(`${program} said: ${said}`);
    process.off("exit", killAll);
    killAll();
    return exited;
  };
  const url = `http://127.0.0.1:${port}/`;
  const status = () => fetch(`${url}status`, { signal: AbortSignal.timeout(2000) });
  try {
    await expect(async () => expect((await status()).ok).toBe(true)).toPass({ timeout: 15_000, intervals: [50] });
    return { url, stop };
  } catch (cause) {
    await stop();
    const failure = `${program} did not answer on port ${port}. It said: ${said}`;
    if (tries === 1) throw new Error(failure, { cause });
    console.warn(failure);
    return startServer(program, env, tries - 1);
  }
}

export class Driven implements Hands {
  protected constructor(
    readonly driver: WebDriver,
    private readonly stopServer: () => Promise<unknown>,
  ) {}

  protected static async session(program: string, env: NodeJS.ProcessEnv, capabilities: Record<string, unknown>) {
    const { url, stop } = await startServer(program, env);
    return [await new Builder().usingServer(url).withCapabilities(capabilities).build(), stop] as const;
  }

  async close() {
    // A driver that hangs must not hold the run up.
    await Promise.race([this.driver.quit().catch(console.warn), pause(10_000, null, { ref: false })]);
    await this.stopServer();
  }

  find(selector: string) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, undefined, 10);
  }

  async click(selector: string) {
    const element = await this.find(selector);
    // What pops in has no size at first.
    await this.driver.wait(async () => (await element.getRect()).width > 20, PATIENCE_MS, undefined, 10);
    await this.tap(selector);
  }

  /** From the home screen, for tests that are not about what moves. */
  async stopMotion() {
    for (const control of [".home nav > :last-child", ".switch:nth-of-type(3) input", "dialog header button"])
      await this.click(control);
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
