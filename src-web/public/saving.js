// Keeps the table's files in the database, so that no reply is given before what it shows is on the disk.
import * as database from "./database.js";
import { leftBehind } from "./left-behind.js";
import { Host } from "./table.js";

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

export class SavedTable {
  #host = new Host(crypto.getRandomValues(new Uint8Array(32)));
  #isLoaded = false;
  #hasSaved = false;
  /** @type {ReturnType<typeof leftBehind> | undefined} What is on its way from local storage. */
  #moving;

  static async open() {
    const table = new SavedTable();
    await table.#load();
    table.#host.comeBack();
    return table;
  }

  /**
   * Calls must not overlap.
   * @param {(host: Host) => void} ask
   * @returns {Promise<string>} The reply.
   */
  async answer(ask) {
    if (!this.#isLoaded) await this.#load();
    do ask(this.#host);
    while (await this.#fetchWanted());
    try {
      await this.#save();
    } catch (error) {
      return this.#host.reply(String(error), isFull(error));
    }
    return this.#host.reply(undefined, false);
  }

  /**
   * For what comes from phones. If it cannot be saved, the shared screen says so when it looks.
   * @param {(host: Host) => boolean} act Says whether anything has changed.
   */
  async attend(act) {
    const hasNews = act(this.#host);
    if (hasNews) await this.#save().catch(console.warn);
    // A phone goes on asking until it has them.
    await this.#fetchWanted();
    return hasNews;
  }

  get host() {
    return this.#host;
  }

  /** While this fails, the table says that it cannot read or save. */
  async #load() {
    const stored = await database.read().catch(console.warn);
    if (!stored) return;
    const left = leftBehind(stored.moved);
    this.#isLoaded = true;
    this.#moving = this.#host.load(stored.files, stored.pictures, left.files) ? left : undefined;
  }

  /** Says whether the table now has pictures that it lacked. */
  async #fetchWanted() {
    const wanted = this.#host.takeWanted();
    const pictures = wanted.length ? await database.fetchPictures(wanted).catch(console.warn) : undefined;
    if (pictures) this.#host.supply(pictures);
    return Boolean(pictures);
  }

  async #save() {
    const moved = this.#moving?.files.size ? this.#moving.moved : undefined;
    if (moved || this.#host.hasChanges()) {
      const commit = () => database.commit((all) => this.#host.changes(all), moved);
      await commit().catch(async (error) => {
        if (!isFull(error) || !this.#host.discards().size) throw error;
        await database.commit(() => this.#host.discards());
        await commit();
      });
      this.#host.noteCommit();
      if (!this.#hasSaved) askToKeepSaves();
      this.#hasSaved = true;
    }
    this.#moving?.clear();
    this.#moving = undefined;
  }
}

/** Only Firefox would put the question to the player. */
function askToKeepSaves() {
  if (!/Firefox\//.test(navigator.userAgent)) navigator.storage?.persist?.().catch(console.warn);
}
