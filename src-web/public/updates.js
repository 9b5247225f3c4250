// Installs the offline worker, and lets a new version in while nothing is going on: as a page starts.

/** Later than this, a player may have begun something. The new version then waits for the next start. */
const STARTING_MS = 3000;

export async function stayUpToDate() {
  const workers = navigator.serviceWorker;
  // Unlike registering, this never waits for the network.
  const waiting = (await workers?.getRegistration())?.waiting;
  if (waiting && workers.controller && performance.now() < STARTING_MS) {
    workers.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take-over");
  }
  await workers?.register("worker.js");
}
