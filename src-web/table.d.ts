// What wasm-bindgen makes of src/lib.rs.
export default function init(): Promise<unknown>;

export function taste(trial: string): string;

/** Texts by name. A file that is gone has none. */
export type Changes = Map<string, string | undefined>;

export class Host {
  constructor(seed: Uint8Array);
  static bytesToRead(): number;
  static checksum(text: string): number;
  static feel(cue: string): boolean;
  load(stored: Map<string, string>, pictures: string[], left: Map<string, string>): boolean;
  takeWanted(): string[];
  supply(pictures: Map<string, string>): void;
  comeBack(): void;
  ask(request: string): void;
  backUp(save: (text: string) => void): void;
  offerBackup(file: Uint8Array): void;
  hasChanges(): boolean;
  changes(all: boolean): Changes;
  discards(): Changes;
  noteCommit(): void;
  reply(failure: string | undefined, isFull: boolean): string;
  connect(line: number, peer: string): boolean;
  hear(line: number, frame: string): boolean;
  disconnect(line: number): boolean;
  tick(): boolean;
  noteObstacle(obstacle?: string): boolean;
  tickDueIn(): number | undefined;
  takeErrands(): string;
}

/** A frame of `null` ends its line. */
export type Errand =
  ["listen", fragment: string, framesWaiting: number] | ["stop"] | ["send", line: number, frame: string | null];

/** What `carrier/table.js` does. */
export type Listen = (fragment: string, framesWaiting: number, room: Room) => Promise<Listener>;

export interface Room {
  connect(line: number, peer: string): void;
  hear(line: number, frame: string): void;
  disconnect(line: number): void;
  noteObstacle(obstacle?: string): void;
}

export interface Listener {
  send(line: number, frame: string | null): void;
  /** Looks for its relays afresh. */
  wake(): void;
  stop(): Promise<void>;
}
