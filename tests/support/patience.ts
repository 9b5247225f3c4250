// The app takes a quick second tap on one spot for an echo, and a script is quicker than any player.

export type Spot = { x: number; y: number };

/** For whatever is sure to come. On two busy cores the offline copy alone can take over 15 s. */
export const PATIENCE_MS = 45_000;
const ECHO_MS = 470;
const NEAR = 60;
/** Enter is one spot, far from any other. */
export const KEYBOARD = { x: -1000, y: -1000 };

export class Patience {
  private taps: (Spot & { time: number })[] = [];

  async tap(spot: Spot, tap: () => Promise<unknown>) {
    const near = this.taps.filter(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < NEAR);
    const wait = (near.at(-1)?.time ?? 0) + ECHO_MS - Date.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    await tap();
    this.taps = [...this.taps.slice(-8), { ...spot, time: Date.now() }];
  }
}

const patiences = new WeakMap<object, Patience>();

export function patienceOf(screen: object) {
  if (!patiences.has(screen)) patiences.set(screen, new Patience());
  return patiences.get(screen)!;
}

export const middle = (box: Spot & { width: number; height: number }) => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});
