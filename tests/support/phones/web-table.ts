// The web edition as the table, published with the test's own relay and no STUN server.
import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { App, plain, type Json } from "../app";
import { fingers } from "../hands";
import { current, site } from "../site";
import { watch } from "./phone";
import type { Relay } from "./relay";
import { Table } from "./table";

const PUBLIC_RELAYS: string[] = JSON.parse(readFileSync("src-web/relays.json", "utf8")).relays;

export class WebTable extends Table {
  app!: App;
  page!: Page;
  site!: Awaited<ReturnType<typeof site>>;
  /** What pages that are opened from now on are told of WebRTC. */
  rtc: RTCConfiguration = { iceServers: [] };

  constructor(
    browser: Browser,
    readonly relay: Relay,
  ) {
    super(browser);
  }

  async launch() {
    await this.relay.start();
    this.site = await site((name) => this.published(name));
    const options = { viewport: { width: 1180, height: 820 }, hasTouch: true, locale: "en-GB" };
    const context = await this.browser.newContext({ ...options, serviceWorkers: "allow", reducedMotion: this.motion });
    const page = (this.page = await context.newPage());
    watch(page, this.trouble);
    // The first numbers that the page draws are the games' seed. Keys stay random.
    await page.addInitScript(() => {
      crypto.getRandomValues = ((seed: Uint8Array) => (
        Reflect.deleteProperty(crypto, "getRandomValues"),
        seed.fill(1)
      )) as never;
    });
    await page.goto(this.site.url);
    this.app = new App(page);
    this.screen = {
      ...fingers(page),
      find: (selector) => page.locator(selector).first().waitFor(),
      click: (selector) => this.app.tap(page.locator(selector).first()),
      text: async (selector) => plain(await page.locator(selector).first().textContent()),
    };
    await this.screen.find(".home");
  }

  async close() {
    this.site.stop();
  }

  restart() {
    return this.app.reload();
  }

  screenshot() {
    return this.page.screenshot();
  }

  async request(request: Json) {
    const reply = await this.app.request(request);
    await this.page.evaluate(() => dispatchEvent(new Event("table-changed")));
    return reply;
  }

  stage(players: Json[], edit: (position: Json) => void, options: Json = {}) {
    return this.app.stage("first-served", players, options, edit);
  }

  save() {
    return this.app.save();
  }

  override async usePhones(button?: string) {
    await super.usePhones(button);
    await this.screen.find("dialog :is(.pictured, .sign)");
    if (await this.page.locator(".sign").count()) return;
    await this.click("dialog .primary");
    await this.app.passGate();
  }

  private published(name: string) {
    if (name === "phone/relays.json") return JSON.stringify({ relays: [this.relay.url], rtc: this.rtc });
    const file = current(name);
    return name.endsWith(".html") ? file?.toString().replace(PUBLIC_RELAYS.join(" "), this.relay.url) : file;
  }
}
