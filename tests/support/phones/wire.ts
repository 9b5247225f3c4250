// What lies between phones and their table: it can record, delay, or swallow.
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import type { BrowserContext } from "@playwright/test";
import type { Table } from "./table";
import { WebTable } from "./web-table";

export class Wire {
  /** For the app every byte of TCP; for the web all that a relay is told, and what goes into WebRTC's own cipher. */
  readonly recorded: string[] = [];
  hasSignal = true;

  /** Each way takes `delay` ms, give or take `jitter`. */
  constructor(
    private readonly table: Table,
    private readonly delay = { delay: 0, jitter: 0 },
  ) {}

  /** Comes after the scan, and before any phone that is to use it. */
  async lay() {
    if (this.table instanceof WebTable) return this.tap(this.table.page.context(), true);
    const port = Number(new URL(this.table.url).port);
    const server = createServer((phone) => {
      const ends = [phone, connect(port, "127.0.0.1")] as const;
      ends.forEach((end, side) => {
        let passed = Promise.resolve();
        const pass = (act: () => void) => {
          const due = new Promise((go) =>
            setTimeout(go, this.delay.delay + this.delay.jitter * (2 * Math.random() - 1)),
          );
          if (this.hasSignal) passed = passed.then(() => due).then(act);
        };
        end.setNoDelay().unref();
        end.on(
          "data",
          (bytes) => (this.recorded.push(bytes.toString("latin1")), pass(() => ends[1 - side]!.write(bytes))),
        );
        end.on("close", () => pass(() => ends[1 - side]!.end())).on("error", () => undefined);
      });
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    this.table.url = Object.assign(new URL(this.table.url), { port: (server.address() as AddressInfo).port }).href;
  }

  /** Prepares a phone. */
  readonly plug = async (context: BrowserContext) => this.table instanceof WebTable && this.tap(context, false);

  private async tap(context: BrowserContext, isOpen: boolean) {
    await context.exposeFunction("cross", (text: string) => (this.recorded.push(text), this.hasSignal));
    const tap = ({ delay, jitter }: { delay: number; jitter: number }) => {
      for (const channel of [RTCDataChannel.prototype, WebSocket.prototype]) {
        const send = channel.send as (data: unknown) => void;
        let passed: Promise<unknown> = Promise.resolve();
        channel.send = function (this: RTCDataChannel | WebSocket, data: unknown) {
          const due = new Promise((go) => setTimeout(go, delay + jitter * (2 * Math.random() - 1)));
          const crosses = Reflect.get(
            window,
            "cross",
          )(typeof data === "string" ? data : new TextDecoder().decode(data as ArrayBuffer));
          passed = Promise.all([crosses, due, passed])
            .then(([goes]) => goes && send.call(this, data))
            .catch(() => undefined);
        };
      }
    };
    await context.addInitScript(tap, this.delay);
    if (isOpen) await context.pages()[0]!.evaluate(tap, this.delay);
  }
}
