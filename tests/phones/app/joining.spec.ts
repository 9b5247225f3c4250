import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { players } from "../../support/app";
import { test } from "../../support/phones";
import { deal } from "../../support/positions";

/** Whether the app answers a request from one of this machine's addresses at another. */
const answers = (host: string, localAddress = host) =>
  new Promise((resolve) => {
    const socket = connect({ port: 7325, host, localAddress }, () =>
      socket.write("GET / HTTP/1.0\r\nHost: diner\r\n\r\n"),
    );
    socket
      .on("data", () => resolve(true))
      .on("error", () => resolve(false))
      .on("close", () => resolve(false));
  });

test("set-up offers phones, an address can be typed, and turning them off stops the listening", async ({ app }) => {
  await app.click("[data-game=first-served] .game-box", ".face:has(.vacant)");
  expect(await answers("127.0.0.1")).toBe(false);
  await app.usePhones();
  const code = new URL(await app.scan()).hash.slice(1, 5);
  expect(await app.screen.text(".address")).toMatch(new RegExp(`^[\\d.]+:\\d+/#${code}$`));
  const address = new URL("/", app.url).href;
  for (const ending of [`#${code}`, code.toLowerCase()]) {
    app.url = address + ending;
    await (await app.phone()).says("h1", "Which one is you?");
  }
  app.url = `${address}#${code}.${"A".repeat(43)}`;
  await (await app.phone()).says(".warning", "not the table of this link");

  app.url = address;
  const phone = await app.phone();
  for (const typed of ["AAAA", ` ${code.toLowerCase()}`]) {
    await phone.says("h1", typed === "AAAA" ? "Type the four letters" : "not this table’s code");
    await phone.page.getByLabel("Room code").fill(typed);
    await phone.press("Join");
  }
  await phone.choose("Owl");
  await app.click(".admit");
  await app.playOn();
  await expect(phone.page.locator(".player.near [data-art=portrait-owl]")).toBeVisible();
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);

  await app.openPhones();
  await app.click(".turn-off");
  await phone.says("h1", "Phones are off");
  expect(await answers("127.0.0.1")).toBe(false);
  await app.click(".phones-off button:last-child");
  await phone.page.locator(".first-served").waitFor();
});

test("a phone that version 0.1 let in has its hand at its old address", async ({ app }) => {
  await app.stage(players(3), (position) => deal(position, []));
  await app.close();
  const [game, token] = [
    Number(/game-(\d+)/.exec(readdirSync(`${app.folder}/saves`).join())![1]),
    "0123456789abcdef".repeat(2),
  ];
  const holders = [{ name: "Ben", digest: createHash("sha256").update(token).digest("hex") }];
  const games = [{ game, code: "BCDF", port: 7391, address: "", holders }];
  writeFileSync(`${app.folder}/phones.json`, JSON.stringify({ version: 1, games }));
  await app.launch();
  await app.click(".shortcut.primary");
  await app.screen.find(".first-served");
  app.url = "http://diner:7391/BCDF";
  const keep = (token: string) => localStorage.setItem("short-order-screen/tokens", `[["BCDF","${token}"]]`);
  const ben = await app.phone({}, (context) => context.addInitScript(keep, token));
  await ben.holds(app.hand(1));
});

test("the app offers and answers only local addresses, says what to check, and says when there is no network", async ({
  app,
}) => {
  test.skip(!process.env.OWN_NETWORK, "it changes adapters, so it needs the network that xtask makes for it");
  await app.stage(players(3), (position) => deal(position, []));
  const adapters = { docker0: "192.168.5.1", wg0: "10.8.0.2", eth1: "198.51.100.7" };
  const removeAdapters = () =>
    Object.keys(adapters).forEach((name) => execSync(`ip link delete ${name} 2>/dev/null || true`));
  try {
    for (const [name, address] of Object.entries(adapters)) {
      execSync(`ip link add ${name} type veth peer name to-${name} && ip address add ${address}/24 dev ${name}`);
      execSync(`ip link set ${name} up && ip link set to-${name} up`);
      await expect.poll(() => execSync(`ip link show ${name}`).toString()).toContain("state UP");
    }
    expect(await app.invite()).toMatch(/^http:\/\/192.168.77.2:7325\/#[A-Z]{4}\.[\w-]{43}$/);
    const wifi = "192.168.77.2";
    const calls = [
      answers(wifi),
      answers(adapters.wg0),
      answers(adapters.eth1),
      ...Object.values(adapters).map((from) => answers(wifi, from)),
    ];
    expect(await Promise.all(calls)).toEqual([true, false, false, false, false, false]);

    await app.says(".checklist[open]", /Wi-Fi.*guest network.*VPN.*firewall.*77.2:7325192.168.5.1:7325$/);
    await app.click(".choice [aria-pressed=false]");
    await app.says(".address", "192.168.5.1");
    expect(await app.scan()).toContain("192.168.5.1");

    await app.playOn();
    removeAdapters();
    execSync("ip link set wlan0 down");
    await app.openPhones();
    await app.says(".sign", "This device is on no network");
    await app.click(".sign .row button", ".lift:enabled");
    await app.screen.find(".hand [data-card]");
  } finally {
    removeAdapters();
    execSync("ip link set wlan0 up && ip route replace default dev wlan0");
  }
});
