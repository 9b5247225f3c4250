// Launches the app in turns with an empty one, and watches the display's own pixels: no driver is in the way.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, readSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { test } from "@playwright/test";
import { median } from "../support/figures";
import { APP } from "../support/window";

const LAUNCHES = Number(process.env.LAUNCHES ?? 21);
const [WIDTH, HEIGHT] = [1400, 1000];
/** The red of the logo, as the display stores it. It comes last, once the drawings are painted. */
const CHERRY = Buffer.from([0x2b, 0x34, 0xd9]);
const SETTLE_MS = 2000;

async function display(folder: string) {
  mkdirSync(folder, { recursive: true });
  const server = spawn("Xvfb", ["-displayfd", "1", "-fbdir", folder, "-screen", "0", `${WIDTH}x${HEIGHT}x24`]);
  const [number] = await once(server.stdout, "data");
  const [file, row] = [openSync(`${folder}/Xvfb_screen0`, "r"), Buffer.alloc(WIDTH * 4)];
  const showsCherry = () => {
    for (let y = 10; y < HEIGHT / 3; y += 10) {
      readSync(file, row, 0, row.length, y * row.length);
      if (row.includes(CHERRY)) return true;
    }
    return false;
  };
  return { name: `:${Number(number)}`, showsCherry, stop: () => server.kill() };
}

/** In megabytes, over the app and WebKit's processes. */
function memory(group: number, kind: "Pss" | "Rss") {
  const kilobytes = (pid: string) => {
    try {
      if (Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ")[2]) !== group) return 0;
      return Number(new RegExp(`${kind}: +(\\d+)`).exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]);
    } catch {
      return 0;
    }
  };
  return readdirSync("/proc").reduce((sum, pid) => sum + kilobytes(pid), 0) / 1000;
}

test("launch, against an empty app", async () => {
  const [screen, home] = [await display(test.info().outputPath("display")), test.info().outputPath("home")];
  const env = { ...process.env, DISPLAY: screen.name, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const launch = async (program: string) => {
    while (screen.showsCherry()) await pause(20);
    await pause(300);
    const start = performance.now();
    const app = spawn(program, { env, detached: true, stdio: "ignore" });
    while (!screen.showsCherry()) await pause(4);
    const ms = performance.now() - start;
    await pause(SETTLE_MS);
    const figures = { ms, "MB proportional": memory(app.pid!, "Pss"), "MB resident": memory(app.pid!, "Rss") };
    process.kill(-app.pid!, "SIGKILL");
    return figures;
  };
  const turns = [];
  // The first turn only fills the system's caches.
  for (let turn = 0; turn <= LAUNCHES; turn++)
    turns.push({ ours: await launch(APP), empty: await launch(resolve("target/release/empty")) });
  screen.stop();
  for (const unit of ["ms", "MB proportional", "MB resident"] as const) {
    const [ours, empty] = [
      median(turns.slice(1).map(({ ours }) => ours[unit])),
      median(turns.slice(1).map(({ empty }) => empty[unit])),
    ];
    const ratio = `${unit === "ms" ? "Launch time" : "Memory"} ratio: ${(ours / empty).toFixed(2)}`;
    console.log(`${ratio} (${ours.toFixed(0)} ${unit} against ${empty.toFixed(0)}, medians of ${LAUNCHES})`);
  }
});
