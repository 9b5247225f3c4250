// What wasm-bindgen makes of src/lib.rs.
export default function init(): Promise<unknown>;

export class Host {
  constructor(seed: Uint8Array);
  static bytesToRead(): number;
  static feel(cue: string): boolean;
  request(request: string): string;
  backUp(save: (text: string) => void): string;
  offerBackup(file: Uint8Array): string;
}
