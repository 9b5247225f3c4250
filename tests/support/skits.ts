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

export const MIX_UPS: Record<string, (app: App) => Promise<void>> = {
  "menu-swap": mixUp("menu-swap", ["Play it", "Taco", "Chicken salad"]),
  "eighty-six": mixUp("eighty-six", ["Taco"]),
  restock: mixUp("restock", ["Play it"], (position) => (position.menu["eighty-sixed"] = ["chicken-salad"])),
  "ingredient-swap": mixUp("ingredient-swap", ["Ben", ".fan button", ".hand [data-card=rice]", "Give it"]),
  "plate-drop": mixUp("plate-drop", ["Play it"]),
  "chefs-special": mixUp("chefs-special", ["Play it"]),
  "health-inspection": mixUp("health-inspection", ["Cleo"]),
};

export const SKITS: typeof MIX_UPS = {
  ...MIX_UPS,
  "order-mix-up": async (app) => {
    await app.stage("orders-up", players(4), {}, (position) => (position.phase = { trade: { owing: [] } }));
    await app.tap(app.page.locator(".whole[data-state=offered]").last());
  },
  break: roll("break", []),
  "ring-wrong": roll("add-two", [2]),
};
