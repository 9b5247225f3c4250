import { execSync } from "node:child_process";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { players } from "../support/app";
import { test } from "../support/phones";
import { deal } from "../support/positions";

const isListening = (port: number) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => (socket.end(), resolve(true)));
    socket.on("error", () => resolve(false));
  });

test("set-up offers phones, a code can be typed, and turning them off stops the listening", async ({ table }) => {
  await table.window.click("[data-game=first-served] .game-box");
  await table.window.click(".face:has(.vacant)");
  expect(await isListening(7325)).toBe(false);
  await table.window.click(".use-phones");
  const scanned = new URL(await table.scan());
  table.url = new URL("/", table.url).href;
  const phone = await table.phone();
  for (const code of ["AAAA", ` ${scanned.pathname.slice(1).toLowerCase()}`]) {
    await phone.says("h1", code === "AAAA" ? "Type the four letters" : "not this table’s code");
    await phone.page.getByLabel("Room code").fill(code);
    await phone.press("Join");
  }
  await table.seat(phone, "Owl");
  await table.says(".seats li:nth-child(2)", "On a phone");
  await expect(phone.page.locator(".player [data-art=portrait-owl]")).toBeVisible();

  await table.window.click(".hosting .row button:last-child");
  await phone.says("h1", "Your seat is back on the shared screen");
  expect(await isListening(Number(scanned.port))).toBe(false);
});

test("in mid-round a phone is turned away, let in, and loses its seat again", async ({ table }) => {
  await table.stage(players(3), (position) => deal(position, []));
  await table.invite();
  await table.window.click("dialog .primary");
  const ben = await table.phone();
  await ben.press("Ben");
  await table.says(".knock", "Is this Ben’s phone?");
  await table.window.click(".knock .round");
  await ben.says("h1", "The shared screen said no");
  await ben.press("Pick a seat");
  await table.seat(ben, "Ben");
  await ben.holds(table.hand(1));
  await expect((await table.phone()).button("Ben")).toBeDisabled();

  await table.openPhones();
  await table.window.click(".seats li:nth-child(2) button");
  await ben.says("h1", "Your seat is back on the shared screen");
  expect(await ben.cards()).toEqual([]);
  await ben.page.reload();
  await ben.says("h1", "Tap your name");
});

test("the screen offers the likeliest address, says what to check, and says when there is no network", async ({
  table,
}) => {
  test.skip(!process.env.OWN_NETWORK, "it changes adapters, so it needs the network that xtask makes for it");
  await table.stage(players(3), (position) => deal(position, []));
  try {
    execSync("ip link add docker0 type veth peer name spare && ip address add 192.168.5.1/24 dev docker0");
    execSync("ip link set docker0 up && ip link set spare up");
    await expect.poll(() => execSync("ip link show docker0").toString()).toContain("state UP");
    expect(await table.invite()).toMatch(/^http:\/\/192.168.77.2:7325\/[A-Z]{4}$/);
    await table.window.click(".hosting .choice [aria-pressed=false]");
    await table.says(".address", "192.168.5.1");
    expect(await table.scan()).toContain("192.168.5.1");
    await table.says(".checklist[open]", /Wi-Fi.*guest network.*VPN.*firewall/);

    await table.window.click("dialog .primary");
    execSync("ip link delete docker0 && ip link set wlan0 down");
    await table.openPhones();
    await table.says(".sign", "This device is on no network");
    await table.window.click("dialog .primary");
    await table.window.click(".lift:enabled");
    await table.window.find(".hand [data-card]");
  } finally {
    execSync("ip link delete docker0 2>/dev/null; ip link set wlan0 up");
  }
});
