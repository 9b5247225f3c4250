// What a test does at the shared screen, whichever edition that is.
import { expect, test, type Browser, type BrowserContext, type BrowserContextOptions } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { NAMES, type Json } from "../app";
import type { Hands } from "../autoplay";
import { PATIENCE_MS } from "../patience";
import { HOST, PHONE, Phone, watch } from "./phone";

export interface Screen extends Hands {
  find(selector: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  text(selector: string): Promise<string>;
}

export abstract class Table {
  screen!: Screen;
  /** What the QR code says, with the plain name for an address of the app. */
  url = "";
  readonly trouble: string[] = [];

  /** With no GPU, motion takes much of the processor. */
  protected readonly motion = ["bench", "screenshots"].includes(test.info().project.name) ? "no-preference" : "reduce";

  constructor(protected readonly browser: Browser) {}

  abstract launch(): Promise<void>;
  abstract close(): Promise<void>;
  /** Starts afresh, and comes back to the game. */
  abstract restart(): Promise<void>;
  abstract screenshot(): Promise<Buffer>;
  /** Sends a request past the UI, and has the UI look at the result. */
  abstract request(request: Json): Promise<Json>;
  /** Starts First Served, lets `edit` change its position, and shows it. */
  abstract stage(players: Json[], edit: (position: Json) => void, options?: Json): Promise<void>;
  abstract save(): Promise<Json>;

  async hand(seat: number): Promise<string[]> {
    return (await this.save()).position["first-served"].hands[seat];
  }

  async says(selector: string, words: string | RegExp) {
    await expect(async () => expect(await this.screen.text(selector)).toMatch(words)).toPass({ timeout: PATIENCE_MS });
  }

  async click(...selectors: string[]) {
    for (const selector of selectors) await this.screen.click(selector);
  }

  /** Reads the QR code off a screenshot. */
  async scan() {
    await this.screen.find(".qr");
    let text = "";
    await expect(async () => {
      const { data, width, height } = PNG.sync.read(await this.screenshot());
      text = jsQR(new Uint8ClampedArray(data), width, height)?.data ?? "";
      expect(text).toBe(await this.screen.ask(() => document.querySelector(".qr")?.getAttribute("data-link")));
    }).toPass({ timeout: PATIENCE_MS });
    this.url = text.includes("/phone/") ? text : Object.assign(new URL(text), { hostname: HOST }).href;
    return text;
  }

  async usePhones(button = ".use-phones") {
    await this.click(button);
  }

  async openPhones() {
    await this.click(".tools button");
    await this.usePhones();
  }

  async invite() {
    await this.openPhones();
    return this.scan();
  }

  async playOn() {
    await this.click("dialog footer .primary:not(.admit-all)");
  }

  async goHome() {
    await this.click(".tools button", ".pause-menu > :last-child");
  }

  async phone(options: BrowserContextOptions = {}, prepare?: (context: BrowserContext) => Promise<unknown>) {
    const context = await this.browser.newContext({ ...PHONE, reducedMotion: this.motion, ...options });
    await prepare?.(context);
    return this.tab(context);
  }

  async tab(context: BrowserContext, url = this.url) {
    const phone = new Phone(await context.newPage());
    watch(phone.page, this.trouble);
    await phone.page.goto(url);
    return phone;
  }

  /** One tap on the phone, and one on the table. */
  async seat(phone: Phone, name: string) {
    await phone.choose(name);
    await this.click(".admit");
    await phone.page.locator(".first-served").waitFor();
    return phone;
  }

  /** Puts the first seats on phones, and plays on. */
  async gather(count: number) {
    await this.invite();
    const phones = [];
    for (const name of NAMES.slice(0, count)) phones.push(await this.seat(await this.phone(), name));
    await this.playOn();
    return phones as [Phone, Phone, Phone, ...Phone[]];
  }
}
