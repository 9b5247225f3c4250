// Edits that keep a position legal: pieces are only ever moved, never made.
import { readFileSync } from "node:fs";
import type { Json } from "./app";

/** Each of the Diner's checks' dishes, by its number. */
export const CHECKS = [
  ...readFileSync("crates/protocol/src/kitchen/built-in/diner.txt", "utf8").matchAll(/^\d+ = (.+)$/gm),
].map(([, dishes]) => dishes!.split(", "));

function pull(piles: string[][], piece: string) {
  const pile = piles.find((pile) => pile.includes(piece));
  return pile?.splice(pile.indexOf(piece), 1)[0];
}

/** Lays the real dish on those of a check's `spaces` for which a stack still has one. */
export function fill(position: Json, check: Json, spaces: number[]) {
  for (const space of spaces) check.tiles[space] = pull(position.stacks, CHECKS[check.id]![space]!) ?? null;
}

/** Turns everything face down, lets `arrange` lay tiles out, and tops the Serving Area up. */
export function relay(position: Json, arrange: (take: (tile: string) => string | undefined) => void) {
  position.stacks[0].push(...position.serving.splice(0));
  arrange((tile) => pull(position.stacks, tile));
  const rest: string[] = position.stacks.flat();
  position.serving.push(...rest.splice(0, Math.max(0, 4 - position.serving.length)));
  position.stacks = [0, 1, 2, 3].map((stack) => rest.filter((_, index) => index % 4 === stack));
}

/** All 18 kinds of tile are out, and every check is partly filled. */
export function fullestTable(position: Json) {
  relay(position, (take) => {
    position.serving.push(...[...new Set<string>(position.stacks.flat())].map(take));
    position.seats.flat().forEach((check: Json, index: number) => fill(position, check, [index % 6, (index + 3) % 6]));
    position.serving.push(...position.stacks[1].splice(0, 4));
  });
}

/** The first seat is one tile from winning, and has a take with that tile face up. */
export function aboutToWin(position: Json) {
  relay(position, (take) => {
    const checks: Json[] = position.seats[0];
    checks.forEach((check) => fill(position, check, [0, 1, 2, 3, 4, 5]));
    position.serving.push(checks[0].tiles[0], take("special-of-the-day"));
    checks[0].tiles[0] = null;
  });
  position.phase = { take: { face: "free-meal", seat: 0 } };
}

export const MEALS = ["cheeseburger", "taco", "pizza", "chicken-salad", "stir-fry"];

/** Deals `hands` to the first seats, and hands that are far from any meal to the others. */
export function deal(position: Json, hands: string[][], phase: Json = "draw", menu = MEALS) {
  const named = hands.map((hand) => hand.map((card) => pull([position.deck], card)));
  position.hands = position.hands.map((_: Json, seat: number) => {
    const stride = (place: number) => Math.floor((place * position.deck.length) / 5) + seat;
    return named[seat] ?? [4, 3, 2, 1, 0].map((place) => position.deck.splice(stride(place), 1)[0]);
  });
  Object.assign(position, { turn: 0, dealer: position.hands.length - 1, phase });
  position.menu.on = menu;
}

export function putOnTop(position: Json, card: string) {
  position.deck.push(pull([position.deck], card));
}
