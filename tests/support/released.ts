import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { test } from "@playwright/test";

/** Unpacks the first release's web edition, and returns its folder. */
export function releasedWeb() {
  const folder = test.info().outputPath("released");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", "tests/support/first-release.tar.gz", "-C", folder]);
  return folder;
}
