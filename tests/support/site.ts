// A static host, which serves the web edition from a sub-path as GitHub Pages does.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/games/short-order/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** What the host has under each name. */
export type Files = (name: string) => Buffer | string | undefined;

export const current = (name: string) =>
  existsSync(`target/web/${name}`) ? readFileSync(`target/web/${name}`) : undefined;

/** Its `files` can be changed, as by a new release, and those that it `cuts` stop half way. */
export async function site(files: Files = current) {
  const server = createServer((request, response) => {
    const name = new RegExp(
      `^${SUB_PATH}((?:phone/)?(?:(?:art|locales|pantry|stickers|street|things)/)?[\\w.-]*)\\?*$`,
    ).exec(request.url ?? "")?.[1];
    const file = name?.replace(/(?<=^|\/)$/, "index.html");
    const body = file === undefined ? undefined : host.files(file);
    if (body === undefined) return response.writeHead(404).end();
    const type = TYPES[extname(file!)] ?? "text/plain";
    response.setHeader("content-type", type).setHeader("cache-control", "max-age=600");
    if (host.cuts(name!)) response.write(body.slice(0, body.length / 2), () => response.destroy());
    // As a real host sends it, since the download of the phones' page is timed.
    else if (!file!.startsWith("phone/")) response.end(body);
    else response.setHeader("content-encoding", "gzip").end(gzipSync(body));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  const cuts: (name: string) => boolean = () => false;
  const host = { files, cuts, stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}` };
  return host;
}
