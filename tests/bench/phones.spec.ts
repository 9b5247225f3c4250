// Prints figures for phones, from the real app. Nothing here passes or fails on speed.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import WebSocket from "ws";
import { players, start, type Json } from "../support/app";
import { filesIn } from "../support/files";
import { PHONE, test, type Table } from "../support/phones";
import { deal } from "../support/positions";

const MOVES = 300;
/** At the last pace a move comes while the window is still painting the flight of the one before. */
const CASES = [
  { name: "a move a second", betweenMoves: 1000, isFlooded: false },
  { name: "a move a second, beside a flood", betweenMoves: 1000, isFlooded: true },
  { name: "five moves a second", betweenMoves: 200, isFlooded: false },
];

const clock = () => performance.timeOrigin + performance.now();
function spread(values: number[]) {
  const at = (share: number) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!.toFixed(1);
  return `median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms, of ${values.length}`;
}

/** A phone with no page: eight browsers would leave two cores nothing to measure with. */
class Line {
  play: Json;
  playCameAt = 0;
  private readonly socket: WebSocket;

  constructor(url: URL) {
    this.socket = new WebSocket(`ws://127.0.0.1:${url.port}/socket`, { origin: `http://127.0.0.1:${url.port}` });
    const heartbeat = setInterval(() => this.say("ping"), 1500);
    this.socket.on("close", () => clearInterval(heartbeat)).on("error", () => undefined);
    this.socket.on("open", () => this.say({ hello: { code: url.pathname, token: null } }));
    this.socket.on("message", (frame) => {
      const [time, { play }] = [clock(), JSON.parse(String(frame))];
      if (play) [this.play, this.playCameAt] = [play, time];
    });
  }

  static async seated(table: Table, seat: number) {
    const line = new Line(new URL(table.url));
    await once(line.socket, "message");
    line.say({ ask: seat });
    await table.window.click(`.seats li:nth-child(${seat + 1}) .admit`);
    return line;
  }

  /** Sends as fast as it can, and comes straight back when it is cut off. */
  static async flood(table: Table, goesOn: () => boolean) {
    while (goesOn()) {
      const line = new Line(new URL(table.url));
      line.socket.on("open", () => Array.from({ length: 100 }, () => line.say({ move: { step: 0, move: "hint" } })));
      await new Promise((closed) => line.socket.on("close", closed));
      await pause(10);
    }
  }

  say(message: Json) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  get board() {
    return this.play.board["first-served"];
  }

  /** The chef's choice, where there is one. */
  async choice() {
    this.say({ move: { step: this.play.step, move: "hint" } });
    await pause(20);
    return this.play.hint?.move["first-served"] ?? this.board.actions[0];
  }
}

/** Runs in the window, and notes when each reply has come from the backend. */
function noteReplies() {
  const [times, ask] = [[] as number[], fetch];
  Reflect.set(window, "times", times);
  window.fetch = (...request) => ask(...request).finally(() => times.push(Date.now()));
}

for (const { name, betweenMoves, isFlooded } of CASES) {
  test(`eight phones, ${name}`, async ({ table }) => {
    await table.request(start("first-served", players(8)));
    await table.invite();
    const lines: Line[] = [];
    for (let seat = 0; seat < 8; seat++) lines.push(await Line.seated(table, seat));
    await table.window.click("dialog .primary");
    await table.window.ask(noteReplies);

    const moves: { sent: number; phones: number }[] = [];
    const flood = Line.flood(table, () => isFlooded && moves.length < MOVES);
    while (moves.length < MOVES) {
      const mover = lines.find(({ board }) => board.actions.length > 0);
      if (!mover) {
        await table.window.click(".victory .primary");
        await pause(1000);
        continue;
      }
      const [action, sent] = [await mover.choice(), clock()];
      mover.say({ move: { step: mover.play.step, move: { "first-served": action } } });
      do await pause(betweenMoves);
      while (lines.some(({ playCameAt }) => playCameAt < sent));
      moves.push({ sent, phones: Math.max(...lines.map(({ playCameAt }) => playCameAt)) - sent });
    }
    await flood;
    const replies = await table.window.ask<number[]>(() => Reflect.get(window, "times"));
    // The window's clock is in whole milliseconds, so its times are rounded up.
    const screen = (sent: number) => replies.find((time) => time + 1 > sent)! + 1 - sent;
    console.log(`A move to the last phone's scene: ${spread(moves.map(({ phones }) => phones))}`);
    const last = moves.map(({ sent, phones }) => Math.max(phones, screen(sent)));
    console.log(`To the last viewer's, the shared screen too: ${spread(last)}`);
  });
}

test("opening the page at 10 Mbit/s, and coming back to it", async ({ table, browser }) => {
  const files = filesIn("target/phone").filter((file) => !file.includes("locales"));
  const bytes = files.reduce((sum, file) => sum + readFileSync(file).length, 0);
  console.log(`A phone's first download, in English: ${Math.round(bytes / 1000)} KB gzipped`);
  await table.stage(players(3), (position) => deal(position, []));
  await table.invite();
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    const page = await (await browser.newContext(PHONE)).newPage();
    const cdp = await page.context().newCDPSession(page);
    const wifi = { offline: false, latency: 10, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
    await cdp.send("Network.enable");
    await cdp.send("Network.emulateNetworkConditions", wifi);
    const start = clock();
    await page.goto(table.url);
    await page.locator(".names button").first().waitFor();
    times.push(clock() - start);
    await page.context().close();
  }
  console.log(`From the address to the seats: ${spread(times)}`);

  const [phone, returns] = [await table.seat(await table.phone(), "Ben"), [] as number[]];
  for (let visit = 0; visit < 9; visit++) {
    await phone.setHidden(true);
    await table.says(".seats li:nth-child(2)", "Phone away");
    const [start, seen] = [clock(), phone.frames.length];
    await phone.setHidden(false);
    while (!phone.frames.slice(seen).some((frame) => frame.startsWith('{"play"'))) await pause(2);
    returns.push(clock() - start);
  }
  console.log(`From being visible again to its new scene: ${spread(returns)}`);
});
