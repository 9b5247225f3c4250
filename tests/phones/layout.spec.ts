import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { App, changeSettings } from "../support/app";
import { faults } from "../support/measure";
import { test } from "../support/phones";
import { deal, putOnTop } from "../support/positions";
import { longNames } from "../support/tables";

const SIZES = [
  [320, 520],
  [520, 320],
  [844, 390],
  [1024, 768],
  [390, 700],
] as const;
const LANGUAGES = readdirSync("src-ui/locales").map((file) => file.replace(".ftl", ""));
const SEATS = longNames(8);

async function fits(page: Page, what: string) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    const found = await page.evaluate(faults, 0);
    if (found.length || process.env.SHOTS)
      await page.screenshot({ path: test.info().outputPath(`${what} ${width}x${height}.png`) });
    expect.soft(found, `${what} at ${width}×${height}`).toEqual([]);
  }
  if (!what.endsWith(" en")) return;
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test.use({ reducedMotion: "reduce" });
test.beforeEach(async ({ table }) => {
  await table.stage(SEATS, (position) => {
    deal(position, [["bun", "beef", "cheese", "lettuce", "ingredient-swap"]]);
    putOnTop(position, "tomato");
    position.skipped = [7];
  });
  await table.invite();
});

test("a phone's pages fit the fullest table, in every language and either way up", async ({ table }) => {
  const phones = [];
  for (const [index, locale] of LANGUAGES.entries()) {
    const phone = await table.phone({ locale, reducedMotion: "reduce" });
    await phone.page.locator(".names").waitFor();
    await fits(phone.page, `names ${locale}`);
    await table.seat(phone, SEATS[7 - index]!.name);
    await fits(phone.page, `hand ${locale}`);
    await phone.tap(".verbs > .round:last-child");
    await fits(phone.page, `covered ${locale}`);
    await phone.lift();
    phones.push(phone);
  }
  await (await table.seat(await table.phone(), SEATS[0]!.name)).tap("[data-verb=call]");
  for (const [index, { page }] of phones.entries()) {
    await page.locator(".showdown").waitFor();
    await fits(page, `showdown ${LANGUAGES[index]}`);
  }
});

test("so does the shared screen's side of it", async ({ table, page }) => {
  const first = await table.seat(await table.phone(), SEATS[0]!.name);
  await first.setHidden(true);
  await table.seat(await table.phone(), SEATS[7]!.name);

  // The app's window cannot be made as small as a phone, so Chromium shows its UI and asks it.
  await page.exposeFunction("ask", async (json: string) => JSON.stringify(await table.request(JSON.parse(json))));
  const body = "export const send = ask, [catchBack, canGoFullScreen, toggleFullScreen] = Array(3).fill(() => false);";
  await page.route("**/host.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const [screen, knocker] = [new App(page), await table.phone()];
  for (const language of LANGUAGES) {
    await changeSettings(table, { "large-text": language !== "en", layout: "table", language });
    await page.goto("./");
    await page.locator(".verbs button").first().waitFor();
    await fits(page, `away ${language}`);
    for (const button of [".tools button:first-child", ".use-phones"]) await screen.tap(button);
    await fits(page, `code ${language}`);
    await expect(page.locator(".qr")).toBeInViewport({ ratio: 1 });
    await knocker.tap(".names button:nth-child(7)");
    await table.window.find(".admit");
    await page.evaluate(() => dispatchEvent(new Event("table-changed")));
    await expect(page.locator(".admit")).toBeInViewport({ ratio: 1 });
    await fits(page, `knock ${language}`);
    await screen.tap(".admit + .round");
    await knocker.press("Pick a seat");
  }
});
