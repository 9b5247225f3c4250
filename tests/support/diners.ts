// A person with a past, and the diner that it has earned them.
import { players, start, type App, type Json } from "./app";

/** Ana has played `games`, beaten every regular, won so many `shifts`, and opened all presents but one. */
export async function furnish(app: App, games: number, shifts = 0, edit?: (person: Json) => void) {
  await app.request(start("orders-up", players(2)));
  await app.request("leave");
  const home = app.page.url();
  await app.page.goto(new URL("licences.txt", home).href);
  const family = JSON.parse((await app.files())["players.json"]!);
  const [ana] = family.people;
  const rivals = ["mo", "robi", "fizz", "dot", "pip"].map((regular) => [{ regular }, { games: 1, wins: 1 }]);
  ana.tallies = { 1: { earlier: { games, wins: 0 }, meals: {}, rivals } };
  ana.shifts = Array.from({ length: shifts }, (_, won) => won + 1);
  ana.stickers = { "first-check": null, wild: null, nap: null };
  edit?.(ana);
  await app.files({ "players.json": JSON.stringify(family) });
  await app.page.goto(home);
  await app.page.locator(".home").waitFor();
  for (let { diner } = await profile(app); diner.presents > 1;)
    ({ diner } = (
      await app.request({ people: { choose: { id: ana.id, thing: diner.choices[0] } } })
    ).scene.lobby.people[0]);
  await app.reload();
}

export const profile = async (app: App) => (await app.request("look")).scene.lobby.people[0];
