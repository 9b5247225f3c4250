import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { gateDigits, players, test } from "../support/app";
import { backUp, choose } from "../support/backups";
import { Window } from "../support/window";
import { afterAWin } from "../support/wins";

const xdotool = (...command: string[]) => execFileSync("xdotool", command, { timeout: 30_000 }).toString().trim();

/** Types a path into GTK's own dialog. There is no window manager to give it the keyboard. */
async function answerDialog(window: Window, title: string, path: string) {
  const dialog = xdotool("search", "--sync", "--onlyvisible", "--name", title);
  xdotool("windowfocus", "--sync", dialog);
  await window.driver.sleep(1000);
  xdotool("key", ...(title.startsWith("Open") ? ["ctrl+l"] : []), "ctrl+a");
  xdotool("type", path);
  await window.driver.sleep(1000);
  xdotool("key", "Return");
}

test("a backup goes from the web edition to the app and back, through the system's dialogs", async ({ app, page }) => {
  const [there, back] = ["there.json", "back.json"].map((name) => test.info().outputPath(name)) as [string, string];
  await afterAWin(
    app,
    players(2, (seat) => (seat ? {} : { name: "Zoë" })),
  );
  await app.stage("first-served", players(3));
  for (const button of ["Pause", "Save and leave"]) await app.press(button);
  writeFileSync(there, await backUp(app));
  const { lobby } = (await app.request("hello")).scene;

  const window = await Window.open(test.info().outputPath("home"));
  const settings = ".home nav > :last-child";
  for (const control of [settings, "button:has([href$=icon-restore])"]) await window.click(control);
  for (const digit of gateDigits(await window.text(".wanted"))) await window.click(`.keypad > :nth-child(${digit})`);
  await answerDialog(window, "Open", there);
  expect(await window.text(".offer")).toContain("Zoë");
  await window.click("dialog .primary");
  await window.find(".shortcut");
  for (const control of ["dialog .primary", settings, "button:has([href$=icon-back-up])"]) await window.click(control);
  await answerDialog(window, "Save", back);
  await window.find("dialog .primary");
  await window.close();

  await app.wipe();
  await app.press("Settings");
  await choose(app, readFileSync(back));
  await page.locator(".offer").waitFor();
  for (const button of ["Restore", "Done"]) await app.press(button);
  expect((await app.request("hello")).scene.lobby).toEqual(lobby);
});
