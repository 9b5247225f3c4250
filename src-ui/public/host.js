// What the UI needs of its host, in the Tauri app. The web edition replaces this file.
const { app, core, window: windows } = window.__TAURI__;

/**
 * @param {string} request
 * @returns {Promise<string>} The reply. Both are JSON.
 */
export function send(request) {
  return core.invoke("request", { request });
}

/** @type {Promise<import("@tauri-apps/api/core").PluginListener | void>} */
let backListener = Promise.resolve();

/**
 * Android's Back quits the app unless something listens for it. Elsewhere listening fails.
 * @param {boolean} wanted
 */
export function catchBack(wanted) {
  if (!/Android/.test(navigator.userAgent)) return;
  backListener = backListener
    .then((listener) => listener?.unregister())
    .then(() => (wanted ? app.onBackButtonPress(() => dispatchEvent(new Event("back"))) : undefined))
    .catch(console.warn);
}

export function canGoFullScreen() {
  return !/Android|iPhone|iPad/.test(navigator.userAgent) && !isIpad();
}

/** An iPad gives itself out as a Mac. */
function isIpad() {
  return /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function toggleFullScreen() {
  const current = windows.getCurrentWindow();
  current
    .isFullscreen()
    .then((isFull) => current.setFullscreen(!isFull))
    .catch(console.warn);
}
