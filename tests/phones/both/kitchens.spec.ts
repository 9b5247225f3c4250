import { expect } from "@playwright/test";
import { players } from "../../support/app";
import { OURS, keep, shown } from "../../support/kitchens";
import { test } from "../../support/phones";

test("a phone shows the family's own foods, and keeps their pictures through a reload", async ({ table }) => {
  await keep(table, 1, { lasagne: "Nonna’s best", tomato: "Ours" });
  await table.stage(players(2), () => {}, { kitchen: OURS });
  const [ana] = await table.gather(1);
  const hasAll = async () => {
    await expect.poll(() => shown(ana.page, ".ticket > [data-art=own-1]")).toMatch(/^data:image\/png/);
    const drawing = await shown(ana.page, ".ticket > [data-art=curry]");
    await ana.page.evaluate((src) => Object.assign(new Image(), { src }).decode(), drawing);
    await ana.says(".meal-name", "Nonna’s best");
  };
  await hasAll();
  await expect.poll(() => ana.page.evaluate(() => localStorage["short-order-screen/pictures"])).toMatch(/png.*png/);
  await ana.reload();
  await hasAll();
});
