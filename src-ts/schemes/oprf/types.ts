// RFC 9497's three modes. The names and the order of arguments are those of @noble/curves.
import type { Bytes, JobOptions, KeyPair } from '../../types.js';

export interface Blinded {
  /** The client's secret, for `finalize`. */
  blind: Bytes;
  /** Goes to the server. */
  blinded: Bytes;
}

export interface TweakedBlinded extends Blinded {
  /** The key against which `finalize` checks the proof. */
  tweakedKey: Bytes;
}

export interface Evaluated<T> {
  evaluated: T;
  proof: Bytes;
}

export interface FinalizeItem {
  input: Uint8Array;
  blind: Uint8Array;
  evaluated: Uint8Array;
}

export interface ProvenItem extends FinalizeItem {
  blinded: Uint8Array;
}

type List = readonly Uint8Array[];

/** What every mode has. An input has at most 65,535 bytes, and an output has 64. */
export interface OprfKeys {
  generateKeyPair(): KeyPair;
  /** From a seed of 32 bytes. Each mode derives another key. */
  deriveKeyPair(seed: Uint8Array, keyInfo: Uint8Array): KeyPair;
  /** The output that a client would get for this input, computed by the server alone. */
  evaluate(secretKey: Uint8Array, input: Uint8Array): Bytes;
  evaluateBatch(secretKey: Uint8Array, inputs: List): Bytes[];
  evaluateBatchAsync(secretKey: Uint8Array, inputs: List, options?: JobOptions): Promise<Bytes[]>;
}

interface Blinding {
  blind(input: Uint8Array): Blinded;
  blindBatch(inputs: List): Blinded[];
  blindBatchAsync(inputs: List, options?: JobOptions): Promise<Blinded[]>;
}

/** The client cannot tell which key the server used. */
export interface Oprf extends OprfKeys, Blinding {
  blindEvaluate(secretKey: Uint8Array, blinded: Uint8Array): Bytes;
  /** `null` stands for an element that is refused. */
  blindEvaluateBatch(secretKey: Uint8Array, blinded: List): (Bytes | null)[];
  blindEvaluateBatchAsync(
    secretKey: Uint8Array,
    blinded: List,
    options?: JobOptions,
  ): Promise<(Bytes | null)[]>;
  finalize(input: Uint8Array, blind: Uint8Array, evaluated: Uint8Array): Bytes;
  finalizeBatch(items: readonly FinalizeItem[]): Bytes[];
  finalizeBatchAsync(items: readonly FinalizeItem[], options?: JobOptions): Promise<Bytes[]>;
}

/** The server proves that it used its public key's secret. One proof covers 1 to 65,535 items. */
export interface Voprf extends OprfKeys, Blinding {
  blindEvaluate(
    secretKey: Uint8Array,
    publicKey: Uint8Array,
    blinded: Uint8Array,
  ): Evaluated<Bytes>;
  blindEvaluateBatch(
    secretKey: Uint8Array,
    publicKey: Uint8Array,
    blinded: List,
  ): Evaluated<Bytes[]>;
  blindEvaluateBatchAsync(
    secretKey: Uint8Array,
    publicKey: Uint8Array,
    blinded: List,
    options?: JobOptions,
  ): Promise<Evaluated<Bytes[]>>;
  /** A proof that fails is `INVALID_PROOF`. */
  finalize(
    input: Uint8Array,
    blind: Uint8Array,
    evaluated: Uint8Array,
    blinded: Uint8Array,
    publicKey: Uint8Array,
    proof: Uint8Array,
  ): Bytes;
  finalizeBatch(items: readonly ProvenItem[], publicKey: Uint8Array, proof: Uint8Array): Bytes[];
  finalizeBatchAsync(
    items: readonly ProvenItem[],
    publicKey: Uint8Array,
    proof: Uint8Array,
    options?: JobOptions,
  ): Promise<Bytes[]>;
}

/** Like `Voprf`, and the output also depends on an `info` that both sides know. */
export interface Poprf extends OprfKeys {
  blind(input: Uint8Array, publicKey: Uint8Array): TweakedBlinded;
  blindBatch(inputs: List, publicKey: Uint8Array): TweakedBlinded[];
  blindBatchAsync(
    inputs: List,
    publicKey: Uint8Array,
    options?: JobOptions,
  ): Promise<TweakedBlinded[]>;
  blindEvaluate(secretKey: Uint8Array, blinded: Uint8Array): Evaluated<Bytes>;
  blindEvaluateBatch(secretKey: Uint8Array, blinded: List): Evaluated<Bytes[]>;
  blindEvaluateBatchAsync(
    secretKey: Uint8Array,
    blinded: List,
    options?: JobOptions,
  ): Promise<Evaluated<Bytes[]>>;
  /** A proof that fails is `INVALID_PROOF`. */
  finalize(
    input: Uint8Array,
    blind: Uint8Array,
    evaluated: Uint8Array,
    blinded: Uint8Array,
    proof: Uint8Array,
    tweakedKey: Uint8Array,
  ): Bytes;
  finalizeBatch(items: readonly ProvenItem[], proof: Uint8Array, tweakedKey: Uint8Array): Bytes[];
  finalizeBatchAsync(
    items: readonly ProvenItem[],
    proof: Uint8Array,
    tweakedKey: Uint8Array,
    options?: JobOptions,
  ): Promise<Bytes[]>;
}
