// What wasm-bindgen makes of src/lib.rs.
export default function init(): Promise<unknown>;

export class Host {
  constructor(seed: Uint8Array);
  request(request: string): string;
}
