// The web edition's files, as a browser's developer tools would show them.

export type Stored = Record<string, string>;

/** Runs in the page. Makes the changes, of which `null` removes every file, and returns the files. */
export async function stored(changes: Stored | null = {}): Promise<Stored> {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open("short-order");
  opening.onupgradeneeded = () => opening.transaction!.abort();
  const database = await done(opening).catch(() => undefined);
  if (!database) return {};
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  if (!changes) files.clear();
  for (const [name, text] of Object.entries(changes ?? {})) files.put(text, name);
  const committed = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  const [names, texts] = await Promise.all([done(files.getAllKeys()), done(files.getAll()), committed]);
  database.close();
  return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
}

/** Runs in the page. */
export const openFile = () => `game-${sessionStorage.getItem("short-order/open-game")}.json`;

/** Runs in the page. Nothing else can be committed until `releaseDisk` is called. */
export function holdDisk() {
  return new Promise<void>((resolve) => {
    const opening = indexedDB.open("short-order");
    opening.onsuccess = () => {
      const files = opening.result.transaction("files", "readwrite").objectStore("files");
      const spin = () => (resolve(), (files.count().onsuccess = Reflect.has(window, "holding") ? spin : null));
      Reflect.set(window, "holding", true);
      spin();
    };
  });
}

export const releaseDisk = () => Reflect.deleteProperty(window, "holding");
