import { expect, type Page } from "@playwright/test";
import { App } from "../app";

/** Chromium is told that this is loopback. By a name, the app's page is no secure context, as on a real phone. */
export const HOST = "diner";
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, locale: "en-GB" };

export function watch(page: Page, trouble: string[]) {
  const check = (url: string) => [HOST, "127.0.0.1"].includes(new URL(url).hostname) || trouble.push(url);
  page.on("pageerror", (error) => trouble.push(error.stack ?? error.message));
  page.on("console", (line) => /Content Security Policy|⟦/.test(line.text()) && trouble.push(line.text()));
  page.on("request", (request) => check(request.url()));
  page.on("websocket", (socket) => check(socket.url()));
}

export class Phone extends App {
  cards() {
    const cards = this.page.locator(".hand [data-card]");
    return cards.evaluateAll((all) => all.map((card) => card.getAttribute("data-card")).sort());
  }

  async holds(cards: string[] | Promise<string[]>) {
    await expect.poll(() => this.cards()).toEqual((await cards).toSorted());
  }

  async discard(card: string, verb = "discard") {
    await this.tap(this.page.locator(`.hand [data-card=${card}][data-state=offered]`).first());
    await this.tap(`[data-verb=${verb}]`);
  }

  async choose(name: string) {
    await this.tap(this.page.locator(".names").getByRole("button", { name, exact: true }));
    await this.page.locator(".names [aria-pressed=true]").waitFor();
  }
}
