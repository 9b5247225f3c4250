// Firefox and WebKitGTK's MiniBrowser, each by its own WebDriver.
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Driven } from "./driver";
import { faults } from "./measure";
import { onPath } from "./programs";

const ENGINES = {
  firefox: () => ({
    program: "geckodriver",
    browserName: "firefox",
    "moz:firefoxOptions": { binary: onPath("firefox-esr") ?? onPath("firefox"), args: ["-headless"] },
  }),
  webkit: () => ({ program: "WebKitWebDriver", browserName: "MiniBrowser" }),
};

export class OtherBrowser extends Driven {
  /** Unless it is given, the project's name says which. */
  static async open(url: string, size: { width: number; height: number }, engine = test.info().project.name) {
    const { program, ...capabilities } = ENGINES[engine as keyof typeof ENGINES]();
    const env = { LANGUAGE: "en", MOZ_DISABLE_CONTENT_SANDBOX: process.getuid?.() === 0 ? "1" : undefined };
    const browser = new OtherBrowser(...(await Driven.session(program, env, capabilities)));
    await browser.driver.manage().window().setRect(size);
    await browser.driver.get(url);
    return browser;
  }

  /** As a player does. Firefox's driver would go past the offline copy. */
  async reload() {
    await this.ask(() => void setTimeout(() => location.reload(), 50, (document.body.dataset.old = "")));
    await this.find("body:not([data-old])");
  }

  /** Measures the screen as the layout tests do, and leaves a picture of it among the test's results. */
  async inspect(name: string) {
    const isMoving = () =>
      document
        .getAnimations()
        .some((it) => it.playState === "running" && Number(it.effect?.getComputedTiming().endTime) < 5000);
    try {
      await expect.poll(() => this.ask(isMoving), name).toBe(false);
      await expect.poll(() => this.ask(faults), name).toEqual([]);
    } finally {
      writeFileSync(test.info().outputPath(`${name}.png`), await this.driver.takeScreenshot(), "base64");
    }
  }
}
