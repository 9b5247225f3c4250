// A real Nostr relay, on loopback.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect } from "@playwright/test";
import { freePort } from "../driver";
import { PATIENCE_MS } from "../patience";

export class Relay {
  private port?: number;
  private running?: { program: ChildProcess; folder: string };

  get url() {
    return `ws://127.0.0.1:${this.port}`;
  }

  /** After a stop, it has the same address again. */
  async start() {
    if (this.running) return;
    const [port, folder] = [(this.port ??= await freePort()), mkdtempSync(`${tmpdir()}/relay-`)];
    const validators = ["is_not_too_large", "is_signed", "is_recent"].map((it) => `nostr_relay.validators.${it}`);
    const storage = { "sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3", validators };
    const settings = { storage, gunicorn: { bind: `127.0.0.1:${port}` }, authentication: { enabled: false } };
    writeFileSync(`${folder}/config.yaml`, JSON.stringify(settings));
    const program = spawn("nostr-relay", ["-c", "config.yaml", "serve", "--use-uvicorn"], {
      cwd: folder,
      stdio: "ignore",
    });
    this.running = { program, folder };
    await once(program, "spawn");
    await expect(() => fetch(`http://127.0.0.1:${port}/`)).toPass({ timeout: PATIENCE_MS, intervals: [100] });
  }

  async stop() {
    if (!this.running) return;
    const { program, folder } = this.running;
    this.running = undefined;
    if (program.kill("SIGKILL")) await once(program, "exit");
    rmSync(folder, { recursive: true });
  }
}
