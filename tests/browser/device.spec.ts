// Check this device, and what the app does for the devices that it cannot be run on here.
import { expect, type Page } from "@playwright/test";
import { STILL, changeSettings, players, start, test, type App } from "../support/app";
import { centre } from "../support/hands";
import { faults } from "../support/measure";
import { listen, tape } from "../support/voice";

test.use(STILL);

const IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";
const ANDROID = "Mozilla/5.0 (Linux; Android 15; wv) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36";

async function openTheCheck(app: App) {
  await app.reload();
  for (const button of ["Settings", "Check this device"]) await app.press(button);
}

const answer = (app: App, section: string, answer: string) =>
  app.tap(
    app.page.locator(".device > section", { hasText: section }).getByRole("button", { name: answer, exact: true }),
  );

test("the check tries everything, and its report can be copied and names nobody", async ({ app, page, context }) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 10 });
  await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 24, bottom: 20 } });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await listen(page);
  await page.addInitScript(() => {
    const calls: string[] = [];
    const oscillator = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () {
      return (calls.push("note"), oscillator.call(this));
    };
    navigator.vibrate = (pattern) => Boolean(calls.push(String(pattern)));
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => ({ release() {} }) } });
    Object.assign(window, { calls });
  });
  const calls = () => page.evaluate(() => new Set<string>(Reflect.get(window, "calls")).size);
  await app.request(start("orders-up", players(2)));
  await app.request("leave");
  await changeSettings(app, { sound: false });
  await openTheCheck(app);

  const { x, y } = (await centre(page, ".touch-pad"))!;
  const began = Date.now() - 500;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", count: number, scan: number) => {
    const touchPoints = Array.from({ length: count }, (_, id) => ({ id, x: x - 200 + 60 * id + 6 * scan, y }));
    return cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (began + 8 * scan) / 1000 });
  };
  await touch("touchStart", 7, 0);
  await Promise.all(Array.from({ length: 40 }, (_, scan) => touch("touchMove", 7, scan + 1)));
  await touch("touchEnd", 0, 41);
  await app.says(".touch-pad", "Fingers at once: 7. Scanned every 8 ms.");

  await app.press("Ring the bell");
  await expect.poll(calls).toBe(1);
  await answer(app, "Sound", "No");
  await app.says(".device", "silent mode off");
  await app.press("Say something");
  expect((await tape(page)).said).toMatchObject([{ text: "Order’s up! Ring the bell." }]);
  await answer(app, "Read aloud", "Yes");
  for (const cue of ["Card", "Tile", "Roll", "Mix Up", "Bell", "Mistake", "Win"]) await app.press(cue);
  expect(await calls()).toBe(8);
  for (const section of ["Haptics", "Safe areas"]) await answer(app, section, "Yes");
  await app.press("Copy");
  await app.says(".verdict", "Copied.");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    expect.stringMatching(/^Short Order [\d.]+, web, 1180 x 820 px at 100%$/),
    await page.evaluate(() => navigator.userAgent),
    "Fingers at once: 7 seen, 10 claimed",
    "Touch scan: 8 ms",
    "Sound: NOT heard",
    "Haptics: 7 of 7 played, 0 refused; each felt",
    "Speech: heard",
    "Staying awake: granted",
    "Safe areas: 24px 0px 20px 0px; clear",
    "Storage: saves, but the browser may clear it",
    "Network for phones: through relays, not tried here",
  ]);
});

test("the check tells of a device that lacks or refuses everything", async ({ app, page }) => {
  await listen(page, []);
  await page.addInitScript(() => {
    for (const name of ["wakeLock", "vibrate", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("/home/ana is full", "QuotaExceededError");
    };
  });
  await openTheCheck(app);
  await app.says(
    ".report",
    /none here\nSpeech: NO local voice\nStaying awake: NOT granted\n.*\nStorage: does NOT save\n/,
  );
  await expect(page.locator(".report")).not.toContainText("ana");
  await app.press("Copy");
  await app.says(".verdict", "copy it by hand");
});

for (const [lack, remove] of Object.entries<() => unknown>({
  WebAssembly: () => Reflect.deleteProperty(window, "WebAssembly"),
  "container queries": () => void (CSS.supports = (what: string) => what !== "container-type"),
})) {
  test(`a browser without ${lack} is told that it is too old`, async ({ app, page }) => {
    await page.addInitScript(remove);
    await page.reload();
    await expect(page.locator("#failure")).toBeVisible({ timeout: 5000 });
    await app.says("#failure", /too old[^]*Safari 16\.4/);
    await expect(page.locator("main")).toHaveCount(0);
  });
}

/** Serves the app's own `host.js`, over a Tauri that records what the native code is told. */
async function asTheApp(page: Page) {
  await page.route("**/host.js", (route) => route.fulfill({ path: "src-ui/public/host.js" }));
  await page.route("**/web-host.js", (route) => route.fulfill({ path: "src-web/public/host.js" }));
  await page.addInitScript(() => {
    const told: Record<string, unknown> = {};
    const invoke = async (command: string, { request, wanted }: Record<string, unknown> = {}) => {
      if (command === "request") return (await import(new URL("web-host.js", location.href).href)).send(request);
      return ((told[command.replace("plugin:native|", "")] = wanted), {});
    };
    const onBackButtonPress = async () => ({ unregister() {} });
    Object.assign(window, { told, __TAURI__: { core: { invoke }, app: { onBackButtonPress } } });
  });
}

for (const [system, userAgent] of Object.entries({ Android: ANDROID, iOS: IPAD })) {
  test.describe(system, () => {
    test.use({ userAgent });
    test("the app has the system keep the screen awake in play, and secret while hands are hidden", async ({
      app,
      page,
    }) => {
      await asTheApp(page);
      await app.reload();
      const told = expect.poll(() => page.evaluate(() => Reflect.get(window, "told")));
      await app.stage("first-served", players(3));
      await told.toMatchObject({ keep_awake: true, keep_secret: true });
      for (const button of ["Pause", "Save and leave"]) await app.press(button);
      await told.toMatchObject({ keep_awake: false, keep_secret: false });
      await app.stage("orders-up", players(2));
      await told.toMatchObject({ keep_awake: true, keep_secret: false });
    });
  });
}

test.describe("Safari on an iPad", () => {
  test.use({ userAgent: IPAD });

  test("says once how to add the game to the home screen, and why", async ({ app, page }) => {
    await app.says(".home-screen", /Add to Home Screen\. Safari otherwise clears your saved games after a week/);
    await page.setViewportSize({ width: 320, height: 520 });
    await expect.poll(() => page.evaluate(faults, 0)).toEqual([]);
    await app.reload();
    await expect(page.locator(".home-screen")).toHaveCount(0);
  });

  test("once it is there, says nothing", async ({ app, page }) => {
    await page.addInitScript(() => {
      localStorage.clear();
      const real = matchMedia;
      window.matchMedia = (query) => real(query.includes("display-mode: fullscreen") ? "all" : query);
    });
    await app.reload();
    await expect(page.locator(".home-screen")).toHaveCount(0);
  });

  test("speech is woken in the first tap, and passes over the joke voices", async ({ app, page }) => {
    const voice = (name: string, family: string) => ({
      name,
      voiceURI: `com.apple.${family}.${name}`,
      lang: "en-GB",
      localService: true,
      default: true,
    });
    await listen(page, [
      voice("BadNews", "speech.synthesis.voice"),
      voice("Eddy", "eloquence"),
      voice("Daniel", "voice.compact"),
    ]);
    await app.reload();
    await app.tap("[data-game=orders-up] .button >> nth=0");
    await expect
      .poll(async () => (await tape(page)).said.slice(0, 2))
      .toMatchObject([{ text: "" }, { voice: "Daniel" }]);
  });
});
