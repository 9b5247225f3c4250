// Backups in the web edition, through the browser's download and its file chooser.
import { readFileSync } from "node:fs";
import type { App } from "./app";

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
