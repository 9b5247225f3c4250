import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The paths of all the files in a folder and below it. */
export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
