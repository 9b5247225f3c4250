/** A small seeded generator (Park and Miller's). */
export class Random {
  constructor(private state: number) {}

  between(least: number, most: number) {
    this.state = (this.state * 48271) % 2147483647;
    return least + (this.state % (most - least + 1));
  }

  pick<T>(items: readonly T[]) {
    return items[this.between(0, items.length - 1)]!;
  }

  /** From 320×520 up, either way round. Small ones are the hard ones, so they are the likeliest. */
  screen() {
    const short = this.between(320, this.pick([400, 700, 1100]));
    const long = Math.max(520, short) + this.between(0, this.pick([80, 400, 900]));
    return this.pick([
      { width: short, height: long },
      { width: long, height: short },
    ]);
  }
}
