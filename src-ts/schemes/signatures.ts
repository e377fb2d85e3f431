import { byteLength, requireLength, requireOptions, requireUnshared, view } from '../arguments.js';
import { Op, Slot, Status } from '../backend/abi.js';
import { type Core, command } from '../backend/core.js';
import type { Bytes, NoOptions, SignatureScheme, Signer, Verifier } from '../types.js';
import { runBatch } from './batches/batch.js';
import { runJob } from './batches/job.js';
import { verifications } from './batches/verifications.js';
import {
  acceptsKey,
  derivePublicKey,
  type KeyDescription,
  keepSecret,
  randomKeyPair,
  requirePublicKey,
  writePublicKey,
  writeSecretKey,
} from './keys.js';
import { requireOk } from './refusals.js';

/** What a call's options ask for. */
export interface Framing {
  flags: number;
  /** What goes before the message in each hash. */
  nonce: readonly Uint8Array[];
  challenge: readonly Uint8Array[];
  /** Messages shorter than this need only one pass, though the key is expanded. */
  onePassBelow?: number;
  /** The one length that the message may have. */
  digestLength?: number | undefined;
  /** The form of the signature, if it is not the core's. `decode` gives undefined for bad bytes. */
  format?:
    | { encode(signature: Bytes): Bytes; decode(bytes: Uint8Array): Bytes | undefined }
    | undefined;
}

export interface SignatureDescription<Sign = NoOptions, Verify = NoOptions> extends KeyDescription {
  lengths: SignatureScheme['lengths'];
  /**
   * A Schnorr scheme signs in two passes with an expanded key. Without this, the scheme signs in
   * one, with the key as it is.
   */
  expandedKeyLength?: number;
  /** These refuse bad options. */
  frameSigning(options: Sign | undefined): Framing;
  frameVerifying(options: Verify | undefined): Framing;
}

const BARE: Framing = { flags: 0, nonce: [], challenge: [] };

/** The framing of a scheme that has no options. */
export function frameBare(options: NoOptions | undefined): Framing {
  requireOptions(options);
  return BARE;
}

export function signatureScheme<Sign, Verify>(
  description: SignatureDescription<Sign, Verify>,
): SignatureScheme<Sign, Verify> {
  const { withCore, variant, lengths, expandedKeyLength, frameVerifying } = description;

  function frameSigning(message: Uint8Array, options: Sign | undefined): Framing {
    const framing = description.frameSigning(options);
    requireUnshared(message, 'message');
    if (framing.digestLength) requireLength(message, 'message', framing.digestLength);
    return framing;
  }

  /** Leaves the expanded key in the core, and gives the public key. */
  function expand(core: Core, secretKey: Uint8Array): Bytes {
    return derivePublicKey(core, description, Op.signExpand, secretKey);
  }

  function signWith(core: Core, message: Uint8Array, framing: Framing): Bytes {
    const parameter = variant | framing.flags;
    const { nonce, challenge, onePassBelow = 0 } = framing;
    const twice = expandedKeyLength && byteLength(message, 'message') >= onePassBelow;
    const first = command(twice ? Op.signCommit : Op.signInOnePass, parameter);
    let status = core.stream(first, message, nonce);
    if (twice) status = core.stream(command(Op.signRespond, parameter), message, challenge);
    requireOk(status, 'INVALID_SECRET_KEY', 'secretKey');
    const signature = core.read(Slot.result, lengths.signature);
    return framing.format ? framing.format.encode(signature) : signature;
  }

  function verifyWith(
    core: Core,
    op: number,
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    { flags, challenge, digestLength, format }: Framing,
  ): boolean {
    const length = byteLength(signature, 'signature');
    const messageLength = byteLength(message, 'message');
    const form = writePublicKey(core, description, publicKey);
    const plain = format ? format.decode(signature) : length === lengths.signature && signature;
    if (form === undefined || !plain || messageLength !== (digestLength ?? messageLength))
      return false;
    core.write(Slot.extra, plain, lengths.signature);
    // Another thread could grow a digest that has been checked.
    const checked = digestLength ? view(message, 0, digestLength) : message;
    return core.stream(command(op, variant | flags | form), checked, challenge) === Status.ok;
  }

  function getPublicKey(secretKey: Uint8Array): Bytes {
    return withCore((core) => expand(core, secretKey));
  }

  function signer(secretKey: Uint8Array): Signer<Sign> {
    const keyLength = expandedKeyLength ?? lengths.secretKey;
    const { publicKey, key } = withCore((core) => ({
      publicKey: expand(core, secretKey),
      key: keepSecret(core.read(Slot.secret, keyLength)),
    }));
    return {
      publicKey,
      sign(message, options) {
        const framing = frameSigning(message, options);
        return withCore((core) => {
          core.writeOwn(Slot.secret, key.get());
          return signWith(core, message, framing);
        });
      },
      destroy: key.destroy,
    };
  }

  function verifier(publicKey: Uint8Array): Verifier<Verify> {
    byteLength(publicKey, 'publicKey');
    const key = new Uint8Array(publicKey);

    // A table is in its kernel's own format, so it is made again after a change of backend.
    function prepare(core: Core): { core: Core; table: Uint8Array } {
      const form = requirePublicKey(core, description, key, 'publicKey', 'INVALID_PUBLIC_KEY');
      const status = core.run(command(Op.prepareKeyVartime, variant | form));
      requireOk(status, 'INVALID_PUBLIC_KEY', 'publicKey');
      const size = core.read(Slot.result, 4).reduceRight((sum, byte) => sum * 256 + byte);
      return { core, table: core.read(Slot.table, size) };
    }
    let prepared = withCore(prepare);

    return {
      verify(signature, message, options) {
        const framing = frameVerifying(options);
        return withCore((core) => {
          if (prepared.core !== core) prepared = prepare(core);
          core.writeOwn(Slot.table, prepared.table);
          return verifyWith(core, Op.verifyPreparedVartime, signature, message, key, framing);
        });
      },
    };
  }

  return {
    lengths: Object.freeze(lengths),
    keygen: (seed?: unknown) => randomKeyPair(description, getPublicKey, seed),
    getPublicKey,
    isValidPublicKey: (publicKey) => acceptsKey(description, Op.checkKeyVartime, publicKey),
    signer,
    verifier,

    sign(message, secretKey, options) {
      const framing = frameSigning(message, options);
      return withCore((core) => {
        if (expandedKeyLength) expand(core, secretKey);
        else writeSecretKey(core, description, secretKey);
        return signWith(core, message, framing);
      });
    },

    verify(signature, message, publicKey, options) {
      const framing = frameVerifying(options);
      return withCore((core) =>
        verifyWith(core, Op.verifyVartime, signature, message, publicKey, framing),
      );
    },

    verifyBatch: (items, options) =>
      runBatch(verifications(description, items, 'message', frameVerifying(options))),

    verifyBatchAsync: (items, options) =>
      runJob(options, (own?: Verify) =>
        verifications(description, items, 'message', frameVerifying(own)),
      ),
  };
}
