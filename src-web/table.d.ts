// What wasm-bindgen makes of src/lib.rs.
export default function init(): Promise<unknown>;

/** Texts by name. A file that is gone has none. */
export type Changes = Map<string, string | undefined>;

export class Host {
  constructor(seed: Uint8Array);
  static bytesToRead(): number;
  static checksum(text: string): number;
  static feel(cue: string): boolean;
  load(stored: Map<string, string>, left: Map<string, string>): boolean;
  comeBack(): void;
  ask(request: string): void;
  backUp(save: (text: string) => void): void;
  offerBackup(file: Uint8Array): void;
  hasChanges(): boolean;
  changes(all: boolean): Changes;
  discards(): Changes;
  reply(failure: string | undefined, isFull: boolean): string;
}
