declare global {
  /** Merges with the DOM's or Node's declaration, and stands in where a project has neither. */
  interface AbortSignal {}

  /** Likewise, for a project whose `lib` is too old to have it. */
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** A fresh array on a buffer of its own, which WebCrypto's types accept. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** The options of a call that has none on this curve. */
export type NoOptions = Record<string, undefined>;

/**
 * The options of every `Async` call. Such a call copies its arguments before it returns, so they may
 * be changed or wiped at once.
 */
export interface JobOptions {
  /** The most threads to use. By default, one for each core, but at most eight workers in wasm. */
  threads?: number | undefined;
  /** Stops the job, which rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Counts items, and ends at `(total, total)`. If it throws, the job rejects with that. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A single call's options beside a job's. */
export type WithJobOptions<Options> = JobOptions &
  (string extends keyof Options ? unknown : Options);

export interface KeyPair {
  secretKey: Bytes;
  publicKey: Bytes;
}

/** A private copy of a secret key. */
export interface KeyHolder {
  /** The holder never reads this array back, so changing it changes nothing. */
  readonly publicKey: Bytes;
  /** Wipes the copy. Later calls throw `KEY_DESTROYED`. */
  destroy(): void;
  /** `destroy`, for `using`. It is there wherever the engine has that symbol. */
  [Symbol.dispose](): void;
}

export interface Party<Options = NoOptions> extends KeyHolder {
  getSharedSecret(peerPublicKey: Uint8Array, options?: Options): Bytes;
  getSharedSecretAsync(
    peerPublicKey: Uint8Array,
    options?: WithJobOptions<Options>,
  ): Promise<Bytes>;
}

/** Diffie-Hellman. Never sign with a key that is used here. */
export interface KeyExchange<Options = NoOptions> {
  readonly lengths: Readonly<{
    secretKey: number;
    publicKey: number;
    sharedSecret: number;
    seed: number;
  }>;
  /** Random, or derived from a secret seed of 32 to 1024 bytes, apart for each curve and purpose. */
  keygen(seed?: Uint8Array): KeyPair;
  /** `keygen`, up to 2^20 times. */
  keygenBatch(count: number): KeyPair[];
  /** The same on all cores, with the event loop left free. */
  keygenBatchAsync(count: number, options?: JobOptions): Promise<KeyPair[]>;
  getPublicKey(secretKey: Uint8Array): Bytes;
  /**
   * Except from `kx` and on GLS254, the secret is raw and not uniform: put it through a KDF with both public
   * keys. Throws `INVALID_PUBLIC_KEY` on a bad peer key.
   */
  getSharedSecret(secretKey: Uint8Array, peerPublicKey: Uint8Array, options?: Options): Bytes;
  /** The same, run together with the other calls that are waiting. */
  getSharedSecretAsync(
    secretKey: Uint8Array,
    peerPublicKey: Uint8Array,
    options?: WithJobOptions<Options>,
  ): Promise<Bytes>;
  /**
   * `getSharedSecret` for each peer, with one secret key or with one for each. `null` stands for a
   * peer key that is refused. A bad secret key throws.
   */
  getSharedSecretBatch(
    secretKey: Uint8Array | readonly Uint8Array[],
    peerPublicKeys: readonly Uint8Array[],
    options?: Options,
  ): (Bytes | null)[];
  /** The same on all cores, with the event loop left free. */
  getSharedSecretBatchAsync(
    secretKey: Uint8Array | readonly Uint8Array[],
    peerPublicKeys: readonly Uint8Array[],
    options?: WithJobOptions<Options>,
  ): Promise<(Bytes | null)[]>;
  /** True exactly when `getSharedSecret` accepts the key. */
  isValidPublicKey(publicKey: Uint8Array): boolean;
  /** Keeps a private copy of the key, for many exchanges. */
  party(secretKey: Uint8Array): Party<Options>;
}

/** A key encapsulation mechanism. It fits the type `KEM` of @noble/post-quantum. */
export interface Kem {
  /** `seed` is the least for `keygen`, and `msg` the least for `encapsulate`. */
  readonly lengths: Readonly<
    Record<'secretKey' | 'publicKey' | 'cipherText' | 'sharedSecret' | 'seed' | 'msg', number>
  >;
  keygen(seed?: Uint8Array): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** A seed must be secret, and serve only once. */
  encapsulate(publicKey: Uint8Array, seed?: Uint8Array): { cipherText: Bytes; sharedSecret: Bytes };
  /** A cipher text that is no public key is `INVALID_PUBLIC_KEY`. */
  decapsulate(cipherText: Uint8Array, secretKey: Uint8Array): Bytes;
}

export interface Signer<Options = NoOptions> extends KeyHolder {
  sign(message: Uint8Array, options?: Options): Bytes;
  signAsync(message: Uint8Array, options?: WithJobOptions<Options>): Promise<Bytes>;
  signBatch(messages: readonly Uint8Array[], options?: Options): Bytes[];
  signBatchAsync(
    messages: readonly Uint8Array[],
    options?: WithJobOptions<Options>,
  ): Promise<Bytes[]>;
}

export interface Verifier<Options = NoOptions> {
  verify(signature: Uint8Array, message: Uint8Array, options?: Options): boolean;
}

export interface SignedMessage {
  signature: Uint8Array;
  message: Uint8Array;
  publicKey: Uint8Array;
}

/** Signatures. Never use a signing key for key exchange. */
export interface SignatureScheme<SignOptions = NoOptions, VerifyOptions = NoOptions> {
  readonly lengths: Readonly<{
    secretKey: number;
    publicKey: number;
    signature: number;
    seed: number;
  }>;
  /** Random, or derived from a secret seed of 32 to 1024 bytes, apart for each curve and purpose. */
  keygen(seed?: Uint8Array): KeyPair;
  /** `keygen`, up to 2^20 times. */
  keygenBatch(count: number): KeyPair[];
  /** The same on all cores, with the event loop left free. */
  keygenBatchAsync(count: number, options?: JobOptions): Promise<KeyPair[]>;
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** If the message changes meanwhile, this signs one reading of it or throws `MESSAGE_CHANGED`. */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions): Bytes;
  /** The same, run together with the other calls that are waiting. */
  signAsync(
    message: Uint8Array,
    secretKey: Uint8Array,
    options?: WithJobOptions<SignOptions>,
  ): Promise<Bytes>;
  /** What `sign` gives for each message. */
  signBatch(messages: readonly Uint8Array[], secretKey: Uint8Array, options?: SignOptions): Bytes[];
  /** The same on all cores, with the event loop left free. */
  signBatchAsync(
    messages: readonly Uint8Array[],
    secretKey: Uint8Array,
    options?: WithJobOptions<SignOptions>,
  ): Promise<Bytes[]>;
  /** False for any bad bytes, wrong lengths included. */
  verify(
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: VerifyOptions,
  ): boolean;
  /** The same, run together with the other calls that are waiting. */
  verifyAsync(
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: WithJobOptions<VerifyOptions>,
  ): Promise<boolean>;
  /** What `verify` gives for each item. */
  verifyBatch(items: readonly SignedMessage[], options?: VerifyOptions): boolean[];
  /** The same on all cores, with the event loop left free. */
  verifyBatchAsync(
    items: readonly SignedMessage[],
    options?: WithJobOptions<VerifyOptions>,
  ): Promise<boolean[]>;
  /** True exactly when `verifier` accepts the key. */
  isValidPublicKey(publicKey: Uint8Array): boolean;
  /** Expands a private copy of the key once, which about halves a Schnorr signature's cost. */
  signer(secretKey: Uint8Array): Signer<SignOptions>;
  /** Decodes the key and precomputes once. Throws `INVALID_PUBLIC_KEY` on a bad key. */
  verifier(publicKey: Uint8Array): Verifier<VerifyOptions>;
}

export interface MultiplyOptions {
  /** Takes any point of the curve, and multiplies it by the cofactor too. */
  clearCofactor?: boolean | undefined;
}

export interface Products {
  /** Packed like the input. The place of an invalid point is filled with 0xff. */
  points: Bytes;
  /** The indices of the points that `multiply` refuses, in ascending order. */
  invalid: number[];
}

export interface Scalars {
  /** Uniform from 1 to the order less 1. */
  randomScalar(): Bytes;
  /** Up to 2^24 of those, end to end. */
  randomScalars(count: number): Bytes;
  /** Whether it has the full length and is below the order. Use it on scalars from the wire. */
  isValidScalar(bytes: Uint8Array): boolean;
  /** Reduces an integer of up to 128 bytes. */
  reduceScalar(bytes: Uint8Array): Bytes;
  addScalars(a: Uint8Array, b: Uint8Array): Bytes;
  /** a − b */
  subtractScalars(a: Uint8Array, b: Uint8Array): Bytes;
  negateScalar(a: Uint8Array): Bytes;
  multiplyScalars(a: Uint8Array, b: Uint8Array): Bytes;
  /** Throws `INVALID_SCALAR` on zero. */
  invertScalar(a: Uint8Array): Bytes;
  /** `invertScalar` of each of the scalars that lie end to end. The error names a zero's index. */
  invertScalars(packedScalars: Uint8Array): Bytes;
}

/** An element of a group, which was checked once and never changes. Its arithmetic is constant-time. */
export interface Point {
  add(q: Point): Point;
  subtract(q: Point): Point;
  double(): Point;
  negate(): Point;
  equals(q: Point): boolean;
  /** Whether it is the neutral. */
  is0(): boolean;
  toBytes(): Bytes;
  multiply(k: Uint8Array): Point;
  /** This same point, which from its next `multiply` on keeps a table of 16 KiB that speeds those up. */
  precompute(): Point;
}

export interface PointConstructor {
  /** The generator. */
  readonly BASE: Point;
  /** The neutral. */
  readonly ZERO: Point;
  /** Bytes that are no point of the group are `INVALID_POINT`. */
  fromBytes(bytes: Uint8Array): Point;
  [Symbol.hasInstance](value: unknown): boolean;
}

/**
 * A group of prime order. Scalars are in the curve's byte order and are taken modulo the order.
 * The neutral element is a valid point; one outside the group is `INVALID_POINT`.
 */
export interface Group extends Scalars {
  readonly lengths: Readonly<{ scalar: number; point: number }>;
  readonly order: bigint;
  /** A fresh copy at every read. */
  readonly generator: Bytes;
  /** For a chain of operations, where points as bytes would be decoded at every step. */
  readonly Point: PointConstructor;
  isValidPoint(point: Uint8Array): boolean;
  add(p: Uint8Array, q: Uint8Array): Bytes;
  negate(p: Uint8Array): Bytes;
  /** k·G */
  multiplyBase(k: Uint8Array): Bytes;
  /** `multiplyBase` of each of the scalars that lie end to end. The points do too. */
  multiplyBaseBatch(packedScalars: Uint8Array): Bytes;
  /** The same on all cores, with the event loop left free. */
  multiplyBaseBatchAsync(packedScalars: Uint8Array, options?: JobOptions): Promise<Bytes>;
  /** k·point */
  multiply(k: Uint8Array, point: Uint8Array, options?: MultiplyOptions): Bytes;
  /** `multiply` for each of the points that lie end to end. `k` is one scalar, or one for each. */
  multiplyBatch(k: Uint8Array, packedPoints: Uint8Array, options?: MultiplyOptions): Products;
  /** The same on all cores, with the event loop left free. */
  multiplyBatchAsync(
    k: Uint8Array,
    packedPoints: Uint8Array,
    options?: WithJobOptions<MultiplyOptions>,
  ): Promise<Products>;
  /** k·G + l·point, in a time that depends on the arguments: for public data only. */
  doubleMultiplyVartime(k: Uint8Array, l: Uint8Array, point: Uint8Array): Bytes;
  /** The sum of each scalar times its point, for public data only. The error names a bad point's index. */
  multiScalarMultiplyVartime(packedScalars: Uint8Array, packedPoints: Uint8Array): Bytes;
  /** The same on all cores, with the event loop left free. */
  multiScalarMultiplyVartimeAsync(
    packedScalars: Uint8Array,
    packedPoints: Uint8Array,
    options?: JobOptions,
  ): Promise<Bytes>;
}

export interface HashableGroup extends Group {
  /** 64 bytes of RFC 9380's expand_message_xmd with SHA-512, little-endian, reduced. */
  hashToScalar(message: Uint8Array, domain: Uint8Array): Bytes;
  /**
   * A point whose logarithm nobody knows. `domain`, of 1 to 255 bytes, names the application. The
   * message is expanded as in RFC 9380, but this is no RFC 9380 suite.
   */
  hashToGroup(message: Uint8Array, domain: Uint8Array): Bytes;
  /** `hashToGroup` of each message, end to end, as `multiplyBatch` takes them. */
  hashToGroupBatch(messages: readonly Uint8Array[], domain: Uint8Array): Bytes;
  /** The same on all cores, with the event loop left free. */
  hashToGroupBatchAsync(
    messages: readonly Uint8Array[],
    domain: Uint8Array,
    options?: JobOptions,
  ): Promise<Bytes>;
}

/** One of the papers' algorithms. Except on E331, its result equals that of the curve's `group`. */
export interface Method {
  readonly curve: 'fourq' | 'gls254' | 'ted127' | 'b233' | 'b409' | 'e331';
  readonly name: string;
  readonly kind: 'variable-base' | 'fixed-base' | 'double-scalar' | 'chain';
  /** If false, give it public data only. */
  readonly constantTime: boolean;
  /** Takes `(k, point)`, `(k)`, `(k, l, point)` or `(chain, point)`, by its kind. */
  run(...args: Uint8Array[]): Bytes;
}

export interface BackendInfo {
  name: 'native' | 'wasm';
  /** The instruction set in use, such as `simd128`, `x64-avx2` or `portable`. */
  kernel: string;
  /** Why this backend was taken. */
  reason: string;
}

export type BackendChoice = 'auto' | BackendInfo['name'];
