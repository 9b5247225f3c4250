// The way to each skit, by real taps.
import { players, type App, type Json } from "./app";
import { draw, pick } from "./cards";
import { Race } from "./race";

const mixUp = (card: string, taps: string[], edit?: (position: Json) => void) => async (app: App) => {
  await draw(app, card, {}, edit);
  await pick(app, card);
  for (const tap of taps) await (tap.startsWith(".") ? app.tap(app.page.locator(tap).first()) : app.press(tap));
};

const roll = (face: string, ringers: number[]) => async (app: App) => {
  const race = await Race.at(app);
  await race.stage(face, players(4));
  await race.tumble();
  await race.face();
  if (ringers.length) await race.slap(...ringers);
};

/** Each with the names that it must show. */
export const SKITS: Record<string, [(app: App) => Promise<void>, string[]]> = {
  "menu-swap": [mixUp("menu-swap", ["Taco", "Chicken salad"]), ["Ana"]],
  "eighty-six": [mixUp("eighty-six", ["Taco"]), ["Ana"]],
  restock: [mixUp("restock", ["Play it"], (position) => (position.menu["eighty-sixed"] = ["chicken-salad"])), ["Ana"]],
  "ingredient-swap": [
    mixUp("ingredient-swap", ["Ben", ".fan button", ".hand [data-card=rice]", "Give it"]),
    ["Ana", "Ben"],
  ],
  "plate-drop": [mixUp("plate-drop", ["Play it"]), ["Ana", "Ben"]],
  "chefs-special": [mixUp("chefs-special", ["Play it", ".hand [data-card=rice]", "Pass it left"]), ["Ana"]],
  "health-inspection": [mixUp("health-inspection", ["Cleo"]), ["Ana", "Cleo"]],
  "order-mix-up": [
    async (app) => {
      await app.stage("orders-up", players(4), {}, (position) => (position.phase = { trade: { owing: [] } }));
      await app.tap(app.page.locator(".whole[data-state=offered]").last());
    },
    ["Ana", "Dev"],
  ],
  break: [roll("break", []), ["Ana"]],
  "ring-wrong": [roll("add-two", [2]), ["Cleo"]],
};
