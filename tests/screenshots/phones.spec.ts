// Remakes the pictures of phones, from the real app and the web edition.
import { players } from "../support/app";
import { test } from "../support/phones";
import { deal, putOnTop } from "../support/positions";

test("phones round the table", async ({ table, page }) => {
  await table.stage(players(4), (position) => {
    deal(position, [
      ["bun", "beef", "cheese", "rice", "olives"],
      ["dough", "tomato", "mushroom", "onion", "plate-drop"],
    ]);
    putOnTop(position, "substitute");
    putOnTop(position, "pepper");
  });
  const [ana, ben] = await table.gather(4);
  await ana.discard("olives");
  await ben.tap(".hand [data-card=plate-drop][data-state=offered]");
  await page.waitForTimeout(1400);
  const picture = (png: string, height: number) =>
    `<img src="data:image/png;base64,${png}" style="height: ${height}px; border: 10px solid #3a2318; border-radius: 24px">`;
  const [left, right] = await Promise.all(
    [ana, ben].map(async (it) => (await it.page.screenshot()).toString("base64")),
  );
  await page.setViewportSize({ width: 1440, height: 620 });
  await page.setContent(`<body style="display: flex; height: 100vh; margin: 0; align-items: center; justify-content: space-evenly; background: #d9b58a">
    ${picture(left!, 420)} ${picture((await table.screenshot()).toString("base64"), 560)} ${picture(right!, 420)}`);
  await page.screenshot({ path: "docs/images/phones.png" });
});

test.describe(() => {
  test.use({ edition: "web" });

  test("joining", async ({ web }) => {
    await web.stage(players(4), (position) => deal(position, []));
    await web.invite();
    await web.seat(await web.phone(), "Ana");
    await (await web.phone()).choose("Ben");
    const gran = await web.phone();
    for (const button of ["I’m new", "Granny", "Join"]) await gran.press(button);
    await web.screen.find(".stool:nth-child(5)");
    await web.page.screenshot({ path: "docs/images/joining.png", animations: "disabled" });
  });
});
