// Installs the offline worker, looks for new versions, and lets one in when the UI allows it.

const workers = navigator.serviceWorker;
let isAllowed = false;
/** A page that began without a worker is of the version that its first worker has. */
let hasWorker = Boolean(workers?.controller);
let isOutdated = false;

/** @param {boolean} allowed Whether the page may be reloaded now. */
export function allowUpdate(allowed) {
  isAllowed = allowed;
  if (allowed) look();
}

/** It is true once every file is kept. */
export async function worksOffline() {
  return Boolean(await workers?.ready);
}

/** An install that was cut short is begun again. */
function look() {
  void takeUpdate();
  workers
    ?.register("worker.js")
    .then((registration) => {
      const watch = () => registration.installing && (registration.installing.onstatechange = takeUpdate);
      registration.onupdatefound = watch;
      if (!watch()) return registration.update();
    })
    .catch(console.warn);
}

async function takeUpdate() {
  // Unlike registering, this never waits for the network.
  const registration = await workers?.getRegistration().catch(console.warn);
  if (!isAllowed) return;
  if (isOutdated) location.reload();
  else if (hasWorker) registration?.waiting?.postMessage("take-over");
}

workers?.addEventListener("controllerchange", () => {
  [isOutdated, hasWorker] = [hasWorker, true];
  void takeUpdate();
});
document.addEventListener("visibilitychange", () => document.hidden || look());
addEventListener("online", look);
look();
