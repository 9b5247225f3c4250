// Real multi-touch, through the DevTools protocol.
import { expect, type CDPSession } from "@playwright/test";
import { players, type App, type Json } from "./app";
import { centre } from "./hands";
import { fill, relay } from "./positions";

type Point = { id: number; x: number; y: number; radiusX?: number };

export class Race {
  private down: Point[] = [];
  private zones: Point[] = [];

  private constructor(
    readonly app: App,
    readonly cdp: CDPSession,
  ) {}

  static async at(app: App) {
    const cdp = await app.page.context().newCDPSession(app.page);
    await cdp.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 10 });
    return new Race(app, cdp);
  }

  /** A table that is paused with `face` rolled. Everyone has a tile to lose and one to take. */
  async stage(face: string, seats: Json[] = players(6), edit?: (position: Json) => void, options: Json = {}) {
    await this.app.stage("orders-up", seats, options, (position) => {
      relay(position, (take) => {
        position.seats.forEach((checks: Json, seat: number) => fill(position, checks[0], [seat]));
        position.serving.push(take("special-of-the-day"), take("special-of-the-day"));
      });
      position.phase = { bell: { face, wrong: [] } };
      edit?.(position);
    });
    this.zones = await Promise.all(
      seats.map(async (_, id) => ({ id, ...(await centre(this.app.page, `[data-zone='${id}']`))! })),
    );
  }

  zone(seat: number) {
    return this.zones[seat]!;
  }

  async tumble() {
    await this.app.page.locator("dialog .primary").evaluate((button: HTMLElement) => button.click());
    await this.app.page.waitForFunction(() => document.querySelector(".die.tumbling"));
  }

  /** Waits until the face has been up for long enough that a ring is no false start. */
  async face() {
    await this.app.page.waitForFunction(() => document.querySelector(".die:not([data-shows=face-tumble])"));
    await this.app.page.waitForTimeout(160);
  }

  /** Each group of fingers lands in one event, `gap` milliseconds after the group before. */
  async land(groups: (number | Point)[][], gap = 3) {
    const start = Date.now() - gap * groups.length;
    await Promise.all(
      groups.map((group, order) => {
        this.down = [...this.down, ...group.map((finger) => (typeof finger === "number" ? this.zone(finger) : finger))];
        const timestamp = (start + order * gap) / 1000;
        return this.cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: this.down, timestamp });
      }),
    );
  }

  async lift(type: "touchEnd" | "touchCancel" = "touchEnd") {
    this.down = [];
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  }

  async liftOne(finger: Point) {
    this.down = this.down.filter(({ id }) => id !== finger.id);
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
  }

  async slap(...fingers: (number | Point)[]) {
    await this.land([fingers]);
    await this.lift();
  }

  /** The phase that the saved game is in, once the bell has been judged. */
  async verdict() {
    await expect
      .poll(async () => Object.keys((await this.app.position()).phase), { intervals: [20] })
      .not.toContain("bell");
    return (await this.app.position()).phase;
  }

  async batches(): Promise<Json[]> {
    return (await this.app.save()).moves.flatMap((move: Json) => (move.race ? [move.race.presses ?? []] : []));
  }
}
