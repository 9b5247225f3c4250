// The real app as the table.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { start, type Json } from "../app";
import { Window } from "../window";
import { Table } from "./table";

export class AppTable extends Table {
  declare screen: Window;

  constructor(
    browser: Browser,
    private readonly home: string,
  ) {
    super(browser);
  }

  async launch() {
    this.screen = await Window.open(this.home);
  }

  close() {
    return this.screen.close();
  }

  async restart() {
    await this.close();
    await this.launch();
    await this.resume();
  }

  async screenshot() {
    return Buffer.from(await this.screen.driver.takeScreenshot(), "base64");
  }

  async request(request: Json): Promise<Json> {
    const send = async (request: string) => {
      const reply = await self.__TAURI__.core.invoke<string>("request", { request });
      dispatchEvent(new Event("table-changed"));
      return reply;
    };
    return JSON.parse(await this.screen.driver.executeScript(send, JSON.stringify(request)));
  }

  async stage(players: Json[], edit: (position: Json) => void, options: Json = {}) {
    await this.request(start("first-served", players, options));
    await this.request("leave");
    const save = await this.save();
    edit(save.position["first-served"]);
    writeFileSync(this.file(), JSON.stringify(save));
    await this.resume();
  }

  /** For a moment in every save, only the backup has the name. */
  async save(): Promise<Json> {
    for (const deadline = Date.now() + 5000; ;) {
      try {
        return JSON.parse(readFileSync(this.file(), "utf8"));
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  get folder() {
    return `${this.home}/org.shortorder.diner`;
  }

  private async resume() {
    await this.click(".shortcut.primary");
    await this.screen.find(".first-served");
  }

  private file() {
    return `${this.folder}/saves/${/game-\d+\.json/.exec(readdirSync(`${this.folder}/saves`).join())}`;
  }
}
