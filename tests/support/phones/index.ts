// A table of either edition, with Chromium pages as its phones.
import { writeFileSync } from "node:fs";
import { expect, test as base } from "@playwright/test";
import { AppTable } from "./app-table";
import { Relay } from "./relay";
import type { Table } from "./table";
import { WebTable } from "./web-table";

export { PHONE, Phone } from "./phone";
export type { AppTable, Table, WebTable };

export type Edition = "app" | "web";

/** Any script error, CSP violation, broken message or request to another host fails the test. */
export const test = base.extend<{ edition: Edition; table: Table; app: AppTable; web: WebTable }, { relay: Relay }>({
  // eslint-disable-next-line no-empty-pattern
  edition: [({}, use, { project }) => use(project.name === "web-phones" ? "web" : "app"), { option: true }],
  relay: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const relay = new Relay();
      await use(relay);
      await relay.stop();
    },
    { scope: "worker" },
  ],
  table: async ({ browser, edition, relay }, use, info) => {
    info.skip(edition === "web" && !process.env.OWN_NETWORK, "WebRTC needs the network that xtask makes for it");
    const table = edition === "web" ? new WebTable(browser, relay) : new AppTable(browser, info.outputPath("home"));
    await table.launch();
    await use(table);
    if (info.status !== info.expectedStatus) {
      writeFileSync(info.outputPath("table.png"), await table.screenshot());
      for (const [index, page] of browser
        .contexts()
        .flatMap((it) => it.pages())
        .entries())
        await page.screenshot({ path: info.outputPath(`page-${index}.png`) });
    }
    await table.close();
    for (const context of browser.contexts()) await context.close();
    expect(table.trouble).toEqual([]);
  },
  app: ({ table }, use) => use(table as AppTable),
  web: ({ table }, use) => use(table as WebTable),
});
