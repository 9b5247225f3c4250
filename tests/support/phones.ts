// The real app as the table, with Chromium pages as its phones.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { expect, test as base, type Browser, type BrowserContextOptions, type Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { App, NAMES, start, type Json } from "./app";
import { PATIENCE_MS } from "./patience";
import { Window } from "./window";

/** Chromium is told that this is loopback. By a name, the page is no secure context, as on a real phone. */
export const HOST = "diner";
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, locale: "en-GB" };

export class Phone extends App {
  /** All that it has been sent. */
  readonly frames: string[] = [];

  constructor(page: Page, trouble: string[]) {
    super(page);
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.frames.push(String(payload))));
    page.on("pageerror", (error) => trouble.push(error.stack ?? error.message));
    page.on("console", (line) => /Content Security Policy|⟦/.test(line.text()) && trouble.push(line.text()));
    page.on("request", (request) => new URL(request.url()).hostname !== HOST && trouble.push(request.url()));
  }

  cards() {
    const cards = this.page.locator(".hand [data-card]");
    return cards.evaluateAll((all) => all.map((card) => card.getAttribute("data-card")).sort());
  }

  async holds(cards: string[]) {
    await expect.poll(() => this.cards()).toEqual(cards.toSorted());
  }

  async discard(card: string, verb = "discard") {
    await this.tap(this.page.locator(`.hand [data-card=${card}][data-state=offered]`).first());
    await this.tap(`[data-verb=${verb}]`);
  }
}

export class Table {
  window!: Window;
  /** What the QR code says, with the plain name for the address. */
  url = "";
  readonly trouble: string[] = [];

  constructor(
    private readonly home: string,
    private readonly browser: Browser,
  ) {}

  async launch() {
    this.window = await Window.open(this.home);
  }

  /** Sends a request past the UI, and has the UI look at the result. */
  async request(request: Json): Promise<Json> {
    const send = async (request: string) => {
      const reply = await self.__TAURI__.core.invoke<string>("request", { request });
      dispatchEvent(new Event("table-changed"));
      return reply;
    };
    return JSON.parse(await this.window.driver.executeScript(send, JSON.stringify(request)));
  }

  /** Starts First Served, lets `edit` change its position, and resumes it. */
  async stage(players: Json[], edit: (position: Json) => void, options: Json = {}) {
    await this.request(start("first-served", players, options));
    await this.request("leave");
    const save = this.save();
    edit(save.position["first-served"]);
    writeFileSync(this.file(), JSON.stringify(save));
    await this.resume();
  }

  async resume() {
    await this.window.click(".shortcut.primary");
    await this.window.find(".first-served");
  }

  private file() {
    const saves = `${this.home}/org.shortorder.diner/saves`;
    return `${saves}/${/game-\d+\.json/.exec(readdirSync(saves).join())}`;
  }

  /** For a moment in every save, only the backup has the name. */
  save(): Json {
    for (const deadline = Date.now() + 5000; ;) {
      try {
        return JSON.parse(readFileSync(this.file(), "utf8"));
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  hand(seat: number): string[] {
    return this.save().position["first-served"].hands[seat];
  }

  async says(selector: string, words: string | RegExp) {
    await expect(async () => expect(await this.window.text(selector)).toMatch(words)).toPass({ timeout: PATIENCE_MS });
  }

  /** Reads the QR code off a screenshot of the window. */
  async scan() {
    await this.window.find(".qr");
    let text = "";
    await expect(async () => {
      const { data, width, height } = PNG.sync.read(Buffer.from(await this.window.driver.takeScreenshot(), "base64"));
      text = jsQR(new Uint8ClampedArray(data), width, height)?.data ?? "";
      expect(text).toBe(`http://${(await this.window.text(".address")).trim()}`);
    }).toPass({ timeout: PATIENCE_MS });
    this.url = Object.assign(new URL(text), { hostname: HOST }).href;
    return text;
  }

  async openPhones() {
    for (const button of [".tools button", ".use-phones"]) await this.window.click(button);
  }

  async invite() {
    await this.openPhones();
    return this.scan();
  }

  async phone(options: BrowserContextOptions = {}) {
    return this.tab(await this.browser.newContext({ ...PHONE, ...options }));
  }

  async tab(context: Awaited<ReturnType<Browser["newContext"]>>) {
    const phone = new Phone(await context.newPage(), this.trouble);
    await phone.page.goto(this.url);
    return phone;
  }

  /** One tap on the phone, and one on the table. */
  async seat(phone: Phone, name: string) {
    await phone.tap(phone.page.locator(".names button", { hasText: name }));
    await this.window.click(".admit");
    await phone.page.locator(".first-served").waitFor();
    return phone;
  }

  /** Puts the first seats on phones, and plays on. */
  async gather(count: number) {
    await this.invite();
    const phones = [];
    for (const name of NAMES.slice(0, count)) phones.push(await this.seat(await this.phone(), name));
    await this.window.click("dialog .primary");
    return phones as [Phone, Phone, Phone, ...Phone[]];
  }
}

/** Any script error, CSP violation, broken message or request to another host fails the test. */
export const test = base.extend<{ table: Table }>({
  table: async ({ browser }, use, info) => {
    const table = new Table(info.outputPath("home"), browser);
    await table.launch();
    await use(table);
    if (info.status !== info.expectedStatus)
      writeFileSync(info.outputPath("table.png"), await table.window.driver.takeScreenshot(), "base64");
    await table.window.close();
    for (const context of browser.contexts()) await context.close();
    expect(table.trouble).toEqual([]);
  },
});
