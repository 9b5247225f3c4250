// Kitchens for tests, and a finger in the editor.
import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import type { App, Json } from "./app";
import type { Driven } from "./driver";

type Table = { request(request: Json): Promise<Json> };

export const OURS = 2 ** 51;

/** One flat colour, which its number chooses. */
export function picture(number: number) {
  const png = new PNG({ width: 16, height: 16 });
  for (let at = 0; at < png.data.length; at += 4) png.data.set([number & 255, number >> 8, 200, 255], at);
  return `data:image/png;base64,${PNG.sync.write(png).toString("base64")}`;
}

export async function opened(table: Table, id?: number): Promise<Json> {
  return (await table.request(id === undefined ? "look" : { kitchens: { open: id } })).scene.lobby.kitchen.plan;
}

/** Keeps a copy of a built-in kitchen, in which each of `foods` is the family's own, with a picture and that name. */
export async function keep(table: Table, from: number, foods: Record<string, string>, change?: (plan: Json) => void) {
  let text = JSON.stringify(await opened(table, from));
  const own = [];
  for (const [food, name] of Object.entries(foods)) {
    const { delivery }: Json = (await table.request({ kitchens: { "add-picture": picture(40 * own.length) } })).scene;
    own.push([`own-${own.length + 1}`, `picture-${delivery.pictures[0][0]}:${name}`]);
    text = text.replaceAll(`"${food}"`, `"own-${own.length}"`);
  }
  const plan = { ...JSON.parse(text), sign: "lasagne:Nonna’s", own };
  change?.(plan);
  expect(await table.request({ kitchens: { keep: [OURS, plan] } })).toHaveProperty("scene");
}

export async function enter(app: App, name = "The Diner") {
  await app.press("Our kitchen");
  await app.press(name);
  await app.page.locator(".kitchen-floor").waitFor();
}

/** Slides one finger through the middles of these, or through points given as parts of the first. */
export async function slide(page: Page, selector: string, ...rest: (string | [number, number])[]) {
  const box = async (it: string) => (await page.locator(it).first().boundingBox())!;
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const points = [];
  for (const stop of typeof rest[0] === "string" ? [selector, ...rest] : rest) {
    const [{ x, y, width, height }, [across, down]] =
      typeof stop === "string" ? [await box(stop), [0.5, 0.5]] : [await box(selector), stop];
    points.push({ x: x + width * across!, y: y + height * down! });
  }
  const touch = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [points[0]!] });
  for (const [index, to] of points.slice(1).entries()) {
    for (const part of [0.1, 0.4, 0.8, 1]) {
      const from = points[index]!;
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
  }
  // A finger that left at speed would start a fling, and the next tap would only stop that.
  await page.waitForTimeout(200);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touch.detach();
}

/** The address of the picture that the first of these shows. */
export function shown(page: Page, selector: string) {
  return page
    .locator(selector)
    .first()
    .evaluate((it) => /url\("(.*?)"\)/.exec(getComputedStyle(it).backgroundImage)?.[1] ?? "");
}

/**
 * Makes a kitchen whose checks have three spaces, with a painted dish, and goes on to lay its table.
 * @param inspect Is called on each screen.
 */
export async function makeSnackBar(screen: Driven, inspect: (name: string) => Promise<void> = async () => {}) {
  for (const control of [".home nav > :first-child", ".shop > .front", ".game-tabs > :last-child", ".boxed"])
    await screen.click(control);
  for (let spaces = 6; spaces > 3; spaces--) await screen.click(".stepper:has([data-art=tile-back]) > button");
  for (const control of ["footer .primary", ".course .dish-tile", "button.maker", ".paper", "footer .primary:enabled"])
    await screen.click(control);
  await screen.find(".big-card > [data-art^=picture-]");
  await inspect("a painted dish");
  await screen.click("footer .primary");
  await screen.find("[data-taste=settled]");
  await inspect("kitchen");
  await screen.click(".play");
}
