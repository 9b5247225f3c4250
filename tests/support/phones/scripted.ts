// A phone with the real carrier and no screen, which says whatever the test likes.
import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import type { Json } from "../app";
import { call } from "./noise";
import type { Table } from "./table";

export const clock = () => performance.timeOrigin + performance.now();

/** A page beside the phones', from which their scripts can be imported. */
export async function blankPage(table: Table) {
  const phone = await table.phone({}, (context) =>
    context.route(new URL("./", table.url).href, (route) =>
      route.continue({ url: new URL("support.js", table.url).href }),
    ),
  );
  return phone.page;
}

export class Scripted {
  /** All that it has been sent on this line, opened. */
  messages: Json[] = [];
  view: Json;
  /** When the page got that view's frame. */
  viewCameAt = 0;
  isCutOff = false;
  readonly token = randomUUID();
  private line = 0;
  private handshake?: ReturnType<typeof call>;
  private seal?: ReturnType<ReturnType<typeof call>["finish"]>;
  private heartbeat?: NodeJS.Timeout;

  private constructor(
    private readonly page: Page,
    private readonly fragment: string,
  ) {}

  static async open(table: Table) {
    const phone = new Scripted(await blankPage(table), new URL(table.url).hash.slice(1));
    await phone.page.exposeFunction("hear", phone.hear.bind(phone));
    phone.page.on("close", () => clearInterval(phone.heartbeat));
    return phone;
  }

  /** Opens a line and shakes hands. */
  async dial() {
    [this.messages, this.seal, this.isCutOff, this.line] = [[], undefined, false, 0];
    await this.page.evaluate(async (fragment) => {
      const { carrier } = await import(new URL("host.js", location.href).href);
      const time = () => performance.timeOrigin + performance.now();
      Reflect.set(window, "carrier", carrier);
      carrier.dial(fragment, (...news: unknown[]) => Reflect.get(window, "hear")(...news, time()));
    }, this.fragment);
    await expect.poll(() => this.seal !== undefined, { intervals: [10] }).toBe(true);
  }

  async greet(code = this.fragment.slice(0, 4)) {
    await this.dial();
    await this.say({ hello: { code, token: this.token } });
    await expect.poll(() => this.messages.length > 0 || this.isCutOff, { intervals: [10] }).toBe(true);
    this.heartbeat ??= setInterval(() => this.say("ping").catch(() => undefined), 1500);
  }

  async ask(seat: number) {
    await this.greet();
    await this.say({ ask: this.view.players[seat].id });
  }

  sealed(message: Json) {
    return this.seal?.close(message) ?? "";
  }

  /** Returns when the page sent them. */
  send(...frames: string[]) {
    const send = ([line, frames]: readonly [number, string[]]) => {
      const time = performance.timeOrigin + performance.now();
      frames.forEach((frame) => Reflect.get(window, "carrier").say(line, frame));
      return time;
    };
    return this.page.evaluate(send, [this.line, frames] as const);
  }

  async say(message: Json) {
    return this.seal && !this.isCutOff ? this.send(this.sealed(message)) : 0;
  }

  private hear(news: string, line: number, frame: string, time: number) {
    if (news === "opened") {
      [this.line, this.handshake, this.seal] = [line, call(), undefined];
      void this.send(this.handshake.first);
    }
    if (line !== this.line) return;
    if (news === "closed") this.isCutOff = true;
    if (news === "frame" && this.seal) {
      const message = this.seal.open(frame);
      if (message !== "pong") this.messages.push(message);
      if (message.view) [this.view, this.viewCameAt] = [message.view, time];
    } else if (news === "frame") this.seal = this.handshake!.finish(frame);
  }
}
