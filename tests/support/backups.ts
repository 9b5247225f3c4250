// Backups in the web edition, through the browser's download and its file chooser.
import { readFileSync } from "node:fs";
import { players, start, type App } from "./app";
import { afterAWin } from "./wins";

/** From the home screen, and back to it. */
export async function backUp(app: App) {
  await app.press("Settings");
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Back up")]);
  await app.says("dialog p", download.suggestedFilename());
  for (const button of ["Done", "Close"]) await app.press(button);
  return readFileSync(await download.path());
}

/** From Settings, to the offer or the refusal. */
export async function choose(app: App, buffer: Buffer) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.press("Restore");
  if (await app.page.locator(".keypad").count()) await app.passGate();
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

/** Leaves Settings open. Returns the backup of another Fox and Ana, with a game that is in the bin here. */
export async function diverge(app: App) {
  const family = () => players(2, (seat) => ({ name: ["Fox", "Ana"][seat] }));
  await afterAWin(app, family());
  await app.request(start("first-served", family()));
  const [{ id }] = (await app.request("leave")).scene.lobby.saves;
  const [name, file] = [`game-${id}.json`, await backUp(app)];
  const game = (await app.files())[name]!;
  await app.wipe();
  await afterAWin(app, family());
  await app.files({ [name.replace("game", "junk")]: game });
  await app.reload();
  await app.press("Settings");
  return file;
}
