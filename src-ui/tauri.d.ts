// What `withGlobalTauri` puts on the window.
declare global {
  interface Window {
    __TAURI__: typeof import("@tauri-apps/api");
  }
}

export {};
