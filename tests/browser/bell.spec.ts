import { expect } from "@playwright/test";
import { NAMES, players, test } from "../support/app";
import { centre } from "../support/hands";
import { Race } from "../support/race";
import { holdDisk, releaseDisk } from "../support/stored";

const SEATS = [0, 1, 2, 3, 4, 5];
const takes = (seat: number) => ({ take: { face: "orders-up", seat } });
const owing = (face: string, owing: number[], winner: number | null) => ({ "give-back": { face, owing, winner } });

for (const slow of [false, true]) {
  test(`of six fingers 3 ms apart the earliest wins${slow ? ", with a slow CPU and a late backend" : ""}`, async ({
    app,
    page,
  }) => {
    const race = await Race.at(app);
    if (slow) {
      await page.route("**/host.js", (route) =>
        route.fulfill({
          contentType: "text/javascript",
          body: `import * as host from "./host.js?real"; export * from "./host.js?real";
            export const send = (request) => new Promise((go) => setTimeout(go, 200)).then(() => host.send(request));`,
        }),
      );
    }
    for (const first of SEATS) {
      await race.stage("orders-up");
      await race.cdp.send("Emulation.setCPUThrottlingRate", { rate: slow ? 6 : 1 });
      await race.tumble();
      await race.face();
      await race.land(SEATS.map((place) => [(first + place) % 6]));
      expect(await race.verdict()).toEqual(takes(first));
      await app.says(".news", new RegExp(`Photo finish! ${NAMES[first]} wins by 0.00[234] s`));
      await expect(page.locator(".zone .caption", { hasText: /\d\W*\ss/ })).toHaveCount(6);
      await race.lift();
      await race.cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  });
}

test("six fingers in one event are a dead heat of six", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await race.face();
  await race.slap(...SEATS);
  await app.says(".news", /Dead heat of 6! \w+ wins by lot/);
});

test("a palm across two zones rings for both", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await race.face();
  await race.slap({ ...race.zone(0), radiusX: 90 }, { ...race.zone(5), radiusX: 90 });
  await app.says(".news", /Dead heat of 2! (Ana|Fay) wins by lot/);
});

test("O16: a resting finger or key counts for nothing until it is lifted", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up", players(6), (position) => (position.phase = "roll"));
  await race.land([[1]]);
  await page.keyboard.down("KeyC");
  await page.waitForTimeout(200);
  // The die must answer a tap while another finger rests on the screen.
  const die = { id: 9, ...(await centre(page, ".die"))! };
  await race.land([[die]]);
  await race.liftOne(die);
  await page.locator(".die.tumbling").waitFor();
  await page.keyboard.down("KeyC");
  await race.face();
  await page.keyboard.down("KeyC");
  await expect(page.locator(".zone.lit")).toHaveCount(0);
  await race.lift();
  await race.slap(1);
  await race.verdict();
  expect((await race.batches())[0].map((press: { seat: number }) => press.seat)).toEqual([1]);
});

test("drumming through the tumble is one false start, and out of the race", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  while (await page.locator(".die.tumbling").count()) await race.slap(2);
  await race.face();
  await race.land([[2], [4]], 20);
  expect(await race.verdict()).toEqual(owing("orders-up", [2], 4));
  await app.says("[data-zone='2']", "False start");
});

test("a cancelled touch still counts", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await race.face();
  await race.land([[3]]);
  await race.lift("touchCancel");
  expect(await race.verdict()).toEqual(takes(3));
});

test("a ring on Break is a mistake, and the race goes on without it", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("orders-up", players(6), (position) => (position["on-break"] = [5]));
  await race.tumble();
  await race.face();
  await app.says(".prompt", "Fay, hands off this time!");
  await race.slap(5);
  await expect(app.page.locator(".zone.foul")).toHaveAttribute("data-zone", "5");
  await app.page.waitForTimeout(400);
  await race.slap(1);
  expect(await race.verdict()).toEqual(owing("orders-up", [5], 1));
  await app.says("[data-zone='5']", "Rang on Break");
});

test("with two players too, a ring on Break just after the winner's costs a tile", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("orders-up", players(2), (position) => (position["on-break"] = [1]));
  await race.tumble();
  await race.face();
  await race.slap(0);
  await app.page.waitForTimeout(60);
  await race.slap(1);
  expect(await race.verdict()).toEqual(owing("orders-up", [1], 0));
});

test("a ring on another face costs a tile, which is paid by itself if it is the only one", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("add-two");
  await race.tumble();
  await race.face();
  await race.slap(1);
  expect(await race.verdict()).toEqual(owing("add-two", [1], null));
  await app.says(".news", "Ben rang on the wrong face");
  await app.says(".prompt", "Ben, roll the die");
  expect((await app.position()).seats[1][0].tiles).toEqual(Array(6).fill(null));
});

test("a slap in the tumble is a false start just after a race has been paused and resumed", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await race.face();
  await app.page.keyboard.press("Escape");
  await expect.poll(() => race.batches()).toHaveLength(1);
  await app.settle();
  await race.tumble();
  await race.slap(2);
  await race.face();
  await race.slap(1);
  expect(await race.verdict()).toEqual(owing("orders-up", [2], 1));
});

test("on a disk that hangs the zones light and the race is timed, but its verdict waits", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await page.evaluate(holdDisk);
  await race.face();
  await race.land([[3], [1]], 20);
  await expect(page.locator(".zone.lit")).toHaveCount(2);
  await race.lift();
  await page.waitForTimeout(700);
  await expect(page.locator(".pile[data-state]")).toHaveCount(0);
  await page.evaluate(releaseDisk);
  expect(await race.verdict()).toEqual(takes(3));
  await page.locator(".pile[data-state]").first().waitFor();
});

test("a slow player and a slow regular both ring after the verdict, and show their times", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage(
    "orders-up",
    players(3, (seat) => (seat === 2 ? { bot: "trainee" } : {})),
  );
  await race.tumble();
  await race.face();
  await expect(page.locator(".figure[data-dashing]")).toHaveCount(1);
  await race.slap(0);
  expect(await race.verdict()).toEqual(takes(0));
  await page.waitForTimeout(2500);
  await race.slap(1);
  await app.says(".zone.late .caption", /^[2-9]\.\d{3} s\n\d\.\d{3} s$/);
  await expect(page.locator(".lane")).toHaveCount(3);
  await expect.poll(async () => (await app.save()).deeds?.[1]["steady-hand"]).toBe(1);
});

test("a late slap picks no tile, costs nothing, and is timed for the records", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up", players(6), (position) => (position["on-break"] = [5]));
  await race.tumble();
  await race.face();
  await race.slap(0);
  await page.locator(".pile[data-state]").first().waitFor();
  const pile = { id: 8, ...(await centre(page, ".pile[data-state]"))! };
  await race.slap(pile);
  await page.waitForTimeout(450);
  await race.slap(3, pile);
  expect(await race.verdict()).toEqual(takes(0));
  await expect(page.locator("[data-state=picked]")).toHaveCount(0);

  // The next die is tumbling within two seconds, when the slowest player slaps, the winner slaps again, and
  // so does one on Break.
  await page.evaluate(async () => {
    while (!document.querySelector(".die.tumbling")) {
      document.querySelector<HTMLElement>("[data-state=offered]")?.click();
      await new Promise(requestAnimationFrame);
    }
  });
  await race.slap(4, 0, 5);
  await app.setHidden(true);
  await expect.poll(async () => (await race.batches())[1]).toEqual([]);
  const { people } = (await app.request("leave")).scene.lobby;
  expect(people.map((person: Record<string, unknown>) => person["best-ring"] !== null)).toEqual([
    true,
    false,
    false,
    true,
    true,
    false,
  ]);
});

test("hiding the page judges the presses so far, and shows the same face after a fresh tumble", async ({
  app,
  page,
}) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await race.slap(2);
  await app.setHidden(true);
  await expect.poll(async () => (await app.position()).phase).toEqual({ bell: { face: "orders-up", wrong: [2] } });
  await expect(page.locator(".die")).toHaveAttribute("data-shows", "face-tumble");
  await app.setHidden(false);
  await race.tumble();
  await race.face();
  await race.slap(1);
  await app.setHidden(true);
  expect(await race.verdict()).toEqual(owing("orders-up", [2], 1));
});

test("a Back gesture from beside any bell rings nothing, and the race goes on", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  const sides = [23, page.viewportSize()!.width - 24];
  await race.slap(...[0, 1, 2, 3, 4, 5].map((id) => ({ ...race.zone(id), x: sides[Number(race.zone(id).x > 590)]! })));
  await page.evaluate(() => history.back());
  await race.face();
  await page.evaluate(() => dispatchEvent(new Event("back")));
  await race.slap(1);
  expect(await race.verdict()).toEqual({ take: { face: "orders-up", seat: 1 } });
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("closing the page in mid-tumble does not escape a penalty", async ({ app }) => {
  const race = await Race.at(app);
  await race.stage("break");
  await race.tumble();
  await race.slap(2);
  await app.reload();
  expect((await app.position()).phase).toEqual({ bell: { face: "break", wrong: [2] } });
});

test("the tumble is the same in look and length whatever face follows", async ({ app, page }) => {
  // With the one random number fixed, the timer is set for the same time on every face.
  await page.addInitScript(() => {
    Math.random = () => 0.5;
    const real = setTimeout;
    const delays: unknown[] = [];
    const spy = (call: () => void, delay: number) => (delays.push(delay), real(call, delay));
    Object.assign(window, { delays, setTimeout: spy });
  });
  const race = await Race.at(app);
  const tumbles = new Set<string>();
  for (const face of ["orders-up", "free-meal", "add-two", "mix-up", "break"]) {
    await app.wipe();
    await race.stage(face);
    await race.tumble();
    const tumble = await page.evaluate(() => ({
      page: document.querySelector("main")!.innerHTML.replace(/ data-fitted="[^"]*"/g, ""),
      delays: Reflect.get(window, "delays"),
    }));
    expect(tumble.delays).toContain(1150);
    tumbles.add(JSON.stringify(tumble));
    await expect(page.locator(".die")).toHaveAttribute("data-shows", `face-${face}`);
    await app.request("leave");
  }
  expect(tumbles.size).toBe(1);
});

test("keys ring together, by their place whatever is printed on them", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage("orders-up");
  await race.tumble();
  await race.face();
  const start = Date.now() - 10;
  const cyrillic = [
    ["KeyN", "т"],
    ["KeyS", "ы"],
    ["KeyP", "з"],
  ];
  await Promise.all(
    cyrillic.map(([code, key], order) =>
      race.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, timestamp: (start + 3 * order) / 1000 }),
    ),
  );
  expect(await race.verdict()).toEqual(takes(3));
  expect((await race.batches())[0]).toHaveLength(3);
  await expect(page.locator("[data-zone='3'] kbd")).toHaveText("Т");
});

test("a head start is shown, holds the window open and wins the race", async ({ app, page }) => {
  const race = await Race.at(app);
  await race.stage(
    "orders-up",
    players(2, (seat) => ({ "head-start": seat * 900 })),
    undefined,
    { "fair-bell": true },
  );
  await app.says("[data-zone='1']", "0.9 s ahead");
  await race.tumble();
  await race.face();
  await race.slap(0);
  await page.waitForTimeout(350);
  await race.slap(1);
  expect(await race.verdict()).toEqual(takes(1));
  const lanes = await page.locator(".lane .art").evaluateAll((all) => all.map((it) => (it as HTMLElement).offsetLeft));
  expect(lanes[1]).toBeGreaterThan(lanes[0]!);
  await expect(page.locator(".lane.won .head-start")).toBeVisible();
  await expect(page.locator(".head-start")).toHaveCount(1);
  await app.says(".news", "Counting head starts, Ben wins by");
  expect((await app.save()).players[1]["head-start"]).toBeLessThanOrEqual(820);
});

test("the warm-up counts rings and fingers", async ({ app, page }) => {
  const race = await Race.at(app);
  await app.tap(page.locator(".game-box").first(), "click");
  for (const button of ["Mo", "Guest", "Warm up"]) await app.press(button);
  await page.waitForTimeout(300);
  await race.slap(
    ...(await Promise.all([0, 1].map(async (id) => ({ id, ...(await centre(page, `[data-zone='${id}']`))! })))),
  );
  await app.says("dialog", /Most fingers at once so far: 2\..*1 ring.*1 ring/s);
});
