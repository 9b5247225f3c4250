// The taste test's worker: a second copy of the table's program, which is given no files.
import init, { taste } from "./table.js";

const loaded = init();

addEventListener("message", async ({ data, ports: [port] }) => {
  port?.postMessage(await loaded.then(() => taste(data)).catch(() => "null"));
});
