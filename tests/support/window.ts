// The real app, in its WebKitGTK window.
import { resolve } from "node:path";
import { Driven } from "./driver";

/** `SHORT_ORDER_APP` names another build, such as an installed one. */
export const APP = process.env.SHORT_ORDER_APP ?? resolve("target/debug/short-order");

export class Window extends Driven {
  /** `home` is where the app keeps its data. */
  static async open(home: string) {
    const env = { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LANGUAGE: "en", SHORT_ORDER_SEED: "1" };
    const capabilities = { browserName: "wry", "webkitgtk:browserOptions": { binary: APP, args: [] } };
    const automated = { ...env, TAURI_WEBVIEW_AUTOMATION: "true" };
    const window = new Window(...(await Driven.session("WebKitWebDriver", automated, capabilities)));
    await window.find(".home");
    return window;
  }
}
