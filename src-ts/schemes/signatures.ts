import { byteLength, requireOptions } from '../arguments.js';
import { type Core, command } from '../backend/core.js';
import { Op, Slot, Status } from '../generated/abi.js';
import type { NoOptions, SignatureScheme, Signer, Verifier } from '../types.js';
import { runJob } from './batches/job.js';
import { runBatch } from './batches/run.js';
import { oneVerification, verifications } from './batches/verifications.js';
import type { Framing, SignatureDescription } from './descriptions.js';
import { keyMaker, LEAST_SEED_BYTES } from './key-makers.js';
import {
  acceptsKey,
  given,
  holdKey,
  keyLength,
  requirePublicKey,
  type SecretKey,
  writePublicKey,
} from './keys.js';
import { requireOk } from './refusals.js';
import { Signing } from './signing.js';

const BARE: Framing = { flags: 0 };

/** The framing of a scheme that has no options. */
export function frameBare(options: NoOptions | undefined): Framing {
  requireOptions(options);
  return BARE;
}

export function signatureScheme<Sign, Verify>(
  description: SignatureDescription<Sign, Verify>,
): SignatureScheme<Sign, Verify> {
  const { withCore, variant, lengths, frameSigning, frameVerifying } = description;

  function signing(key: SecretKey, options: Sign | undefined): Signing {
    return new Signing(description, key, frameSigning(options));
  }

  function verifyWith(
    core: Core,
    op: number,
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    { flags, prefix, digests, format }: Framing,
  ): boolean {
    const length = byteLength(signature, 'signature');
    const size = byteLength(message, 'message');
    const form = writePublicKey(core, description, publicKey);
    const plain = format ? format.decode(signature) : length === lengths.signature && signature;
    const hash = digests ? digests[size] : 0;
    if (form === undefined || !plain || hash === undefined) return false;
    core.write(Slot.extra, plain, lengths.signature);
    const status = core.stream(command(op, variant | flags | form | hash), message, size, prefix);
    return status === Status.ok;
  }

  function signer(secretKey: Uint8Array): Signer<Sign> {
    const { holder, key } = holdKey(description, secretKey);
    return {
      ...holder,
      sign: (message, options) => signing(key, options).sign(message),
      signAsync: (message, options) =>
        runJob(options, (own?: Sign) => signing(key, own).one(message)),
      signBatch: (messages, options) => runBatch(signing(key, options).many(messages)),
      signBatchAsync: (messages, options) =>
        runJob(options, (own?: Sign) => signing(key, own).many(messages)),
    };
  }

  function verifier(publicKey: Uint8Array): Verifier<Verify> {
    keyLength(description, 'Public', publicKey, 'publicKey');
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
    lengths: Object.freeze({ ...lengths, seed: LEAST_SEED_BYTES }),
    ...keyMaker(description),
    isValidPublicKey: (publicKey) => acceptsKey(description, Op.checkKeyVartime, publicKey),
    signer,
    verifier,

    sign: (message, secretKey, options) => signing(given(secretKey), options).sign(message),

    signAsync: (message, secretKey, options) =>
      runJob(options, (own?: Sign) => signing(given(secretKey), own).one(message)),

    signBatch: (messages, secretKey, options) =>
      runBatch(signing(given(secretKey), options).many(messages)),

    signBatchAsync: (messages, secretKey, options) =>
      runJob(options, (own?: Sign) => signing(given(secretKey), own).many(messages)),

    verify(signature, message, publicKey, options) {
      const framing = frameVerifying(options);
      return withCore((core) =>
        verifyWith(core, Op.verifyVartime, signature, message, publicKey, framing),
      );
    },

    verifyAsync: (signature, message, publicKey, options) =>
      runJob(options, (own?: Verify) =>
        oneVerification(description, signature, message, publicKey, 'message', frameVerifying(own)),
      ),

    verifyBatch: (items, options) =>
      runBatch(verifications(description, items, 'message', frameVerifying(options))),

    verifyBatchAsync: (items, options) =>
      runJob(options, (own?: Verify) =>
        verifications(description, items, 'message', frameVerifying(own)),
      ),
  };
}
