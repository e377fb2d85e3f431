import { byteLength, requireLength, requireOptions, requireUnshared } from '../arguments.js';
import { Op, Slot, Status } from '../backend/abi.js';
import { type Core, command } from '../backend/core.js';
import { CurveError } from '../errors.js';
import type { Bytes, NoOptions, SignatureScheme, Signer, Verifier } from '../types.js';
import {
  acceptsPoint,
  type KeyDescription,
  keepSecret,
  randomKeyPair,
  requireOk,
} from './common.js';

/** What goes before a message in each hash, as a call's options have it. */
export interface Framing {
  nonce: readonly Uint8Array[];
  challenge: readonly Uint8Array[];
}

export interface SignatureDescription<Sign = NoOptions, Verify = NoOptions> extends KeyDescription {
  lengths: SignatureScheme['lengths'];
  expandedKeyLength: number;
  /** These refuse bad options. */
  frameSigning(options: Sign | undefined): Framing;
  frameVerifying(options: Verify | undefined): Framing;
}

const BARE: Framing = { nonce: [], challenge: [] };

/** The framing of a scheme that has no options. */
export function frameBare(options: NoOptions | undefined): Framing {
  requireOptions(options);
  return BARE;
}

export function signatureScheme<Sign, Verify>(
  description: SignatureDescription<Sign, Verify>,
): SignatureScheme<Sign, Verify> {
  const { withCore, variant, lengths, expandedKeyLength, frameSigning, frameVerifying } =
    description;

  /** Runs `job` on a core that holds the expanded key, and the public key as its result. */
  function withExpandedKey<T>(secretKey: Uint8Array, job: (core: Core) => T): T {
    requireLength(secretKey, 'secretKey', lengths.secretKey);
    return withCore((core) => {
      core.write(Slot.secret, secretKey, lengths.secretKey);
      requireOk(core.run(command(Op.signExpand, variant)), 'INVALID_SECRET_KEY', 'secretKey');
      return job(core);
    });
  }

  function signWith(core: Core, message: Uint8Array, framing: Framing): Bytes {
    core.stream(command(Op.signCommit, variant), message, framing.nonce);
    core.stream(command(Op.signRespond, variant), message, framing.challenge);
    return core.read(Slot.result, lengths.signature);
  }

  function verifyWith(
    core: Core,
    op: number,
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    framing: Framing,
  ): boolean {
    core.write(Slot.point, publicKey, lengths.publicKey);
    core.write(Slot.extra, signature, lengths.signature);
    return core.stream(command(op, variant), message, framing.challenge) === Status.ok;
  }

  /** Checks the types, and tells whether the signature has the right length. */
  function isWellFormed(signature: Uint8Array, message: Uint8Array): boolean {
    const length = byteLength(signature, 'signature');
    byteLength(message, 'message');
    return length === lengths.signature;
  }

  function getPublicKey(secretKey: Uint8Array): Bytes {
    return withExpandedKey(secretKey, (core) => core.read(Slot.result, lengths.publicKey));
  }

  function signer(secretKey: Uint8Array): Signer<Sign> {
    const { key, publicKey } = withExpandedKey(secretKey, (core) => ({
      key: keepSecret(core.read(Slot.secret, expandedKeyLength)),
      publicKey: core.read(Slot.result, lengths.publicKey),
    }));
    return {
      publicKey,
      sign(message, options) {
        const framing = frameSigning(options);
        requireUnshared(message, 'message');
        return withCore((core) => {
          core.write(Slot.secret, key.get(), expandedKeyLength);
          return signWith(core, message, framing);
        });
      },
      destroy: key.destroy,
    };
  }

  function verifier(publicKey: Uint8Array): Verifier<Verify> {
    const length = byteLength(publicKey, 'publicKey');
    if (length !== lengths.publicKey) {
      const message = `publicKey must be ${lengths.publicKey} bytes long, got ${length}`;
      throw new CurveError('INVALID_PUBLIC_KEY', message);
    }
    const key = new Uint8Array(publicKey);

    // A table is in its kernel's own format, so it is made again after a change of backend.
    function prepare(core: Core): { core: Core; table: Uint8Array } {
      core.write(Slot.point, key, length);
      const status = core.run(command(Op.prepareKeyVartime, variant));
      requireOk(status, 'INVALID_PUBLIC_KEY', 'publicKey');
      const size = core.read(Slot.result, 4).reduceRight((sum, byte) => sum * 256 + byte);
      return { core, table: core.read(Slot.table, size) };
    }
    let prepared = withCore(prepare);

    return {
      verify(signature, message, options) {
        const framing = frameVerifying(options);
        if (!isWellFormed(signature, message)) return false;
        return withCore((core) => {
          if (prepared.core !== core) prepared = prepare(core);
          core.write(Slot.table, prepared.table, prepared.table.length);
          return verifyWith(core, Op.verifyPreparedVartime, signature, message, key, framing);
        });
      },
    };
  }

  return {
    lengths: Object.freeze(lengths),
    keygen: () => randomKeyPair(description, getPublicKey),
    getPublicKey,
    signer,
    verifier,

    sign(message, secretKey, options) {
      const framing = frameSigning(options);
      requireUnshared(message, 'message');
      return withExpandedKey(secretKey, (core) => signWith(core, message, framing));
    },

    verify(signature, message, publicKey, options) {
      const framing = frameVerifying(options);
      const wellFormed = isWellFormed(signature, message);
      if (byteLength(publicKey, 'publicKey') !== lengths.publicKey || !wellFormed) return false;
      return withCore((core) =>
        verifyWith(core, Op.verifyVartime, signature, message, publicKey, framing),
      );
    },

    isValidPublicKey(publicKey) {
      const check = command(Op.checkKeyVartime, variant);
      return acceptsPoint(withCore, check, lengths.publicKey, publicKey, 'publicKey');
    },
  };
}
