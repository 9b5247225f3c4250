import { expect } from "@playwright/test";
import { players, test } from "../support/app";
import { backUp, choose } from "../support/backups";
import { afterAWin } from "../support/wins";

test("a backup says what it adds, restores once, and a bad one names its fault", async ({ app, page }) => {
  await afterAWin(app, players(2));
  await app.stage("first-served", players(3));
  for (const button of ["Pause", "Save and leave", "Settings", "Dark", "Close"]) await app.press(button);
  const [file, before] = [await backUp(app), await app.request("hello")];
  await page.evaluate(() => localStorage.clear());
  await app.reload();

  await app.press("Settings");
  const faults = {
    "cut short": file.subarray(0, file.length / 2),
    "not a Short Order backup": Buffer.from("name,wins\nAna,3\n"),
    damaged: Buffer.from(`${file}`.replace("Ana", "Ann")),
    "newer Short Order": Buffer.from(`${file}`.replace('"version": 2', '"version": 3')),
  };
  for (const [fault, bad] of Object.entries(faults)) {
    await choose(app, bad);
    await app.says("dialog .warning", new RegExp(`${fault}.*Nothing has been changed`));
  }
  await choose(app, file);
  await app.says(".offer", /Ana, Ben and Cleo.*2 results.*3 stickers.*One saved game.*One replay.*Settings/);
  await app.press("Cancel");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await choose(app, file);
  await page.locator(".offer").waitFor();
  for (const button of ["Restore", "Done"]) await app.press(button);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.press("Settings");
  await choose(app, file);
  await app.says("dialog p", "is already here");
  await app.reload();
  expect(await app.request("hello")).toEqual(before);
});
