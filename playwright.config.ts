import { defineConfig } from "@playwright/test";
import { PATIENCE_MS } from "./tests/support/patience";
import { onPath } from "./tests/support/programs";

/** Two runs at once have different lanes. */
const PORT = 4173 + Number(process.env.LANE ?? 0);

/** Phones come by a plain name: at 127.0.0.1 their page would be a secure context. */
const DINER = "MAP diner 127.0.0.1";

function chromium(executablePath = onPath("chromium"), hosts = DINER) {
  const args = ["--disable-gpu", `--host-resolver-rules=${hosts}`, "--no-proxy-server"];
  return { launchOptions: { executablePath: process.env.CHROMIUM ?? executablePath, args } };
}

/** It opens a page with half the work, which counts where pages are opened by the hundred. */
const light = chromium(onPath("chromium-headless-shell"));

const alone = chromium(onPath("chromium-headless-shell"), "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
// One process fewer for every frame to pass through.
alone.launchOptions.args.push("--in-process-gpu");

export default defineConfig({
  outputDir: "target/test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  timeout: 420_000,
  expect: { timeout: PATIENCE_MS },
  // A tumble, a bell or a bot runs on the real clock, which a busy machine can upset. The report names what was retried.
  retries: process.env.CI ? 1 : 0,
  // Most tests spend their time waiting for a die or a cover.
  workers: 4,
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: PATIENCE_MS,
    ...chromium(),
  },
  webServer: {
    command: `cargo xtask web --port ${PORT}`,
    port: PORT,
    timeout: 900_000,
    reuseExistingServer: !process.env.CI,
  },
  projects: [
    { name: "browser", testDir: "tests/browser", testIgnore: "bell.spec.ts", use: alone },
    // These race the clock most closely, so they run alone.
    { name: "bell", testDir: "tests/browser", testMatch: "bell.spec.ts", workers: 1, retries: process.env.CI ? 2 : 0 },
    { name: "window", testDir: "tests/window", workers: 1 },
    { name: "phones", testDir: "tests/phones", testMatch: /(app|both)\//, workers: 1, use: light },
    { name: "web-phones", testDir: "tests/phones", testMatch: /(web|both)\//, use: light },
    { name: "firefox", testDir: "tests/other-browsers", workers: 1, use: light },
    { name: "webkit", testDir: "tests/other-browsers", workers: 1, use: light },
    { name: "bench", testDir: "tests/bench", workers: 1, timeout: 900_000, retries: 0 },
    { name: "screenshots", testDir: "tests/screenshots", workers: 1 },
  ],
});
