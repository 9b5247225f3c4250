import { start, type App, type Json } from "./app";
import { aboutToWin } from "./positions";

/** The first seat wins the game of Order's Up! that is on the table. */
export async function winTiles(app: App) {
  await app.edit((save) => aboutToWin(Object.assign(save.position["orders-up"], { roller: 0 })));
  await app.tap(app.page.locator(".pile[data-state]").first());
  await app.press("Check Please!");
}

export async function afterAWin(app: App, players: Json[]) {
  await app.request(start("orders-up", players, { checks: 1 }));
  await winTiles(app);
  await app.press("Home");
}
