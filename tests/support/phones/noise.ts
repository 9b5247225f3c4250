// Noise NX as its specification gives it, on Node's own ciphers, for phones and tables that are scripts.
import * as crypto from "node:crypto";

const NAME = "Noise_NX_25519_ChaChaPoly_SHA256";
const NOTHING: Buffer = Buffer.alloc(0);
const TAG = { authTagLength: 16 };

const sha256 = (...parts: Buffer[]) => crypto.createHash("sha256").update(Buffer.concat(parts)).digest();
const text = (...parts: Buffer[]) => Buffer.concat(parts).toString("base64url");
const bytes = (frame: string) => Buffer.from(frame, "base64url");

function keyPair() {
  const { privateKey, publicKey } = crypto.generateKeyPairSync("x25519");
  const agree = (theirs: Buffer) => {
    const key = { kty: "OKP", crv: "X25519", x: text(theirs) };
    return crypto.diffieHellman({ privateKey, publicKey: crypto.createPublicKey({ key, format: "jwk" }) });
  };
  return { public: bytes(publicKey.export({ format: "jwk" }).x!), agree };
}

class Cipher {
  private count = 0n;
  constructor(private readonly key: Buffer) {}

  private nonce() {
    const nonce = Buffer.alloc(12);
    nonce.writeBigUInt64LE(this.count++, 4);
    return nonce;
  }

  encrypt(plain: Buffer, about = NOTHING) {
    const cipher = crypto.createCipheriv("chacha20-poly1305", this.key, this.nonce(), TAG);
    cipher.setAAD(about, { plaintextLength: plain.length });
    return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  decrypt(sealed: Buffer, about = NOTHING) {
    const cipher = crypto.createDecipheriv("chacha20-poly1305", this.key, this.nonce(), TAG);
    cipher.setAAD(about, { plaintextLength: sealed.length - 16 }).setAuthTag(sealed.subarray(-16));
    return Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  }
}

class Handshake {
  private chain: Buffer = Buffer.from(NAME);
  private hash: Buffer = sha256(Buffer.from(NAME), Buffer.from("Short Order"));
  private cipher?: Cipher;

  /** The first message, and the start of the second. */
  constructor(phones: Buffer, tables: Buffer, agreed: Buffer) {
    for (const part of [phones, NOTHING, tables]) this.hash = sha256(this.hash, part);
    this.mix(agreed);
  }

  private derive(secret: Buffer) {
    const keys = Buffer.from(crypto.hkdfSync("sha256", secret, this.chain, NOTHING, 64));
    return [keys.subarray(0, 32), keys.subarray(32)] as const;
  }

  mix(secret: Buffer) {
    const [chain, key] = this.derive(secret);
    [this.chain, this.cipher] = [chain, new Cipher(key)];
  }

  write(plain: Buffer) {
    const sealed = this.cipher!.encrypt(plain, this.hash);
    this.hash = sha256(this.hash, sealed);
    return sealed;
  }

  read(sealed: Buffer) {
    const plain = this.cipher!.decrypt(sealed, this.hash);
    this.hash = sha256(this.hash, sealed);
    return plain;
  }

  /** The phone's end. */
  seal() {
    const [out, back] = this.derive(NOTHING).map((key) => new Cipher(key));
    return {
      close: (message: unknown) => text(out!.encrypt(Buffer.from(JSON.stringify(message)))),
      open: (frame: string) => JSON.parse(back!.decrypt(bytes(frame)).toString()),
    };
  }
}

export function call() {
  const own = keyPair();
  const finish = (frame: string) => {
    const answer = bytes(frame);
    const handshake = new Handshake(own.public, answer.subarray(0, 32), own.agree(answer.subarray(0, 32)));
    const key = handshake.read(answer.subarray(32, 80));
    handshake.mix(own.agree(key));
    handshake.read(answer.subarray(80));
    return { key: text(key), ...handshake.seal() };
  };
  return { first: text(own.public), finish };
}

/** Answers as well as one can who has no table's private key: with a key of their own, or claiming another. */
export function answer(frame: string, claimed?: string) {
  const [phones, own, lasting] = [bytes(frame), keyPair(), keyPair()];
  const handshake = new Handshake(phones, own.public, own.agree(phones));
  const key = handshake.write(claimed ? bytes(claimed) : lasting.public);
  handshake.mix(lasting.agree(phones));
  return text(own.public, key, handshake.write(NOTHING));
}
