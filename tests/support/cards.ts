// A turn of First Served, from a position that is set up for it.
import { expect } from "@playwright/test";
import { players, type App, type Json } from "./app";
import { deal, putOnTop } from "./positions";

export const ANA = ["dough", "cheese", "tomato", "mushroom", "rice"];
const BEN = ["onion", "onion", "onion", "onion", "beef"];
const CLEO = ["rice", "chicken", "mushroom", "pepper", "onion"];

/** Ana is under her cover, with `card` to draw. Cleo holds a stir-fry, which is not on the menu. */
export function stageDraw(app: App, card: string, options: Json = {}, edit?: (position: Json) => void) {
  return app.stage("first-served", players(3), options, (position) => {
    deal(position, [ANA, BEN, CLEO], "draw", ["cheeseburger", "taco", "pizza"]);
    putOnTop(position, card);
    edit?.(position);
  });
}

/** The same, once she has drawn it. */
export async function draw(app: App, card: string, options: Json = {}, edit?: (position: Json) => void) {
  await stageDraw(app, card, options, edit);
  if (!options["open-hands"]) await app.lift();
  await expect(app.page.locator(".hand .card")).toHaveCount(6);
}

export const pick = (app: App, card: string) =>
  app.tap(app.page.locator(`.hand [data-card=${card}]:not([data-state=picked])`).first());
