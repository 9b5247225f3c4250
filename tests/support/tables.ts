// The fullest tables, which the layout tests measure and the screenshots show.
import { players, type App, type Json } from "./app";
import { deal, fullestTable, putOnTop } from "./positions";

const LONG_NAMES = [
  "Maximiliane Sommerau",
  "Bartholomäus Wimmert",
  "Guadalupe de la Vega",
  "Anastasia Wolkenbaum",
  "Wilhelminenmeisterin",
  "Christopher Mwangemo",
  "Oluwadamilare Okafor",
  "Montgomery Whitworth",
];

export const longNames = (count: number) => players(count, (seat) => ({ name: LONG_NAMES[seat] }));

export function tiles(app: App, seats: Json[], phase: Json) {
  return app.stage("orders-up", seats, { checks: seats.length > 3 ? 2 : 3 }, (position) => {
    fullestTable(position);
    position.phase = phase;
  });
}

/** The first seat is covered and about to draw its sixth card, a Mix Up. */
export function cards(app: App, seats: Json[], options: Json = {}) {
  return app.stage("first-served", seats, options, (position) => {
    deal(position, [["bun", "beef", "mushroom", "ingredient-swap", "substitute"]]);
    putOnTop(position, "health-inspection");
    position.skipped = seats.length > 2 ? [seats.length - 1] : [];
  });
}
