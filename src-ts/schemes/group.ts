import { booleanOption, byteLength, requireLength, requireOptions } from '../arguments.js';
import { type Core, requireDone } from '../backend/core.js';
import { Length, Op, Slot, Status } from '../generated/abi.js';
import { hexToBytes } from '../hex.js';
import type { Bytes, Group, HashableGroup, MultiplyOptions } from '../types.js';
import { runBareJob, runJob } from './batches/job.js';
import { domainLength, hashes, products } from './batches/points.js';
import { runBatch } from './batches/run.js';
import type { GroupDescription } from './descriptions.js';
import { fillRandom } from './random.js';
import { requireOk } from './refusals.js';

const MAX_REDUCE_BYTES = 128;

function multiplicationFor(options: MultiplyOptions | undefined): number {
  requireOptions(options, ['clearCofactor']);
  return booleanOption(options?.clearCofactor, 'clearCofactor') ? Op.multiplyCleared : Op.multiply;
}

export function primeGroup(description: GroupDescription): Group {
  const { withCore, lengths, order, generatorHex } = description;

  function writeScalar(core: Core, slot: number, scalar: Uint8Array, name: string): void {
    core.write(slot, scalar, requireLength(scalar, name, lengths.scalar));
  }

  function writePoint(core: Core, slot: number, point: Uint8Array, name: string): void {
    core.write(slot, point, requireLength(point, name, lengths.point));
  }

  /** Runs an operation whose result is a point. A refusal is the fault of the argument `name`. */
  function pointResult(core: Core, op: number, name: string): Bytes {
    requireOk(core.run(op), 'INVALID_POINT', name);
    return core.read(Slot.result, lengths.point);
  }

  function scalarOperation(op: number, a: Uint8Array, b: Uint8Array): Bytes {
    return withCore((core) => {
      writeScalar(core, Slot.secret, a, 'a');
      writeScalar(core, Slot.extra, b, 'b');
      requireDone(core.run(op));
      return core.read(Slot.result, lengths.scalar);
    });
  }

  function reduceScalar(bytes: Uint8Array): Bytes {
    const length = requireLength(bytes, 'bytes', 0, MAX_REDUCE_BYTES);
    return withCore((core) => {
      core.writeCounted(Slot.secret, Length.secret, bytes, length);
      requireDone(core.run(Op.scalarReduce));
      return core.read(Slot.result, lengths.scalar);
    });
  }

  return {
    lengths: Object.freeze(lengths),
    order,
    get generator() {
      return hexToBytes(generatorHex);
    },

    randomScalar() {
      for (;;) {
        const wide = new Uint8Array(2 * lengths.scalar);
        fillRandom(wide);
        const scalar = reduceScalar(wide);
        wide.fill(0);
        if (scalar.reduce((any, byte) => any | byte) !== 0) return scalar;
      }
    },

    reduceScalar,
    addScalars: (a, b) => scalarOperation(Op.scalarAdd, a, b),
    subtractScalars: (a, b) => scalarOperation(Op.scalarSubtract, a, b),
    multiplyScalars: (a, b) => scalarOperation(Op.scalarMultiply, a, b),

    invertScalar: (a) =>
      withCore((core) => {
        writeScalar(core, Slot.secret, a, 'a');
        requireOk(core.run(Op.scalarInvert), 'INVALID_SCALAR', 'a');
        return core.read(Slot.result, lengths.scalar);
      }),

    isValidPoint: (point) =>
      byteLength(point, 'point') === lengths.point &&
      withCore((core) => {
        core.write(Slot.point, point, lengths.point);
        return core.run(Op.pointCheck) === Status.ok;
      }),

    add: (p, q) =>
      withCore((core) => {
        writePoint(core, Slot.point, p, 'p');
        writePoint(core, Slot.extra, q, 'q');
        const status = core.run(Op.pointAdd);
        if (status !== Status.ok) requireOk(core.run(Op.pointCheck), 'INVALID_POINT', 'p');
        requireOk(status, 'INVALID_POINT', 'q');
        return core.read(Slot.result, lengths.point);
      }),

    negate: (p) =>
      withCore((core) => {
        writePoint(core, Slot.point, p, 'p');
        return pointResult(core, Op.pointNegate, 'p');
      }),

    multiplyBase: (k) =>
      withCore((core) => {
        writeScalar(core, Slot.secret, k, 'k');
        requireDone(core.run(Op.multiplyBase));
        return core.read(Slot.result, lengths.point);
      }),

    multiply(k, point, options) {
      const op = multiplicationFor(options);
      return withCore((core) => {
        writeScalar(core, Slot.secret, k, 'k');
        writePoint(core, Slot.point, point, 'point');
        return pointResult(core, op, 'point');
      });
    },

    multiplyBatch: (k, packedPoints, options) =>
      runBatch(products(description, multiplicationFor(options), k, packedPoints)),

    multiplyBatchAsync: (k, packedPoints, options) =>
      runJob(options, (own?: MultiplyOptions) =>
        products(description, multiplicationFor(own), k, packedPoints),
      ),

    doubleMultiplyVartime: (k, l, point) =>
      withCore((core) => {
        writeScalar(core, Slot.secret, k, 'k');
        writeScalar(core, Slot.extra, l, 'l');
        writePoint(core, Slot.point, point, 'point');
        return pointResult(core, Op.doubleMultiplyVartime, 'point');
      }),
  };
}

export function hashableGroup(description: GroupDescription): HashableGroup {
  const { withCore, lengths } = description;
  const hashing: Omit<HashableGroup, keyof Group> = {
    hashToGroup(message, domain) {
      const messageLength = byteLength(message, 'message');
      const length = domainLength(domain);
      return withCore((core) => {
        core.writeCounted(Slot.extra, Length.extra, domain, length);
        requireDone(core.stream(Op.hashToGroup, message, messageLength));
        return core.read(Slot.result, lengths.point);
      });
    },

    hashToGroupBatch: (messages, domain) => runBatch(hashes(description, messages, domain)),

    hashToGroupBatchAsync: (messages, domain, options) =>
      runBareJob(options, () => hashes(description, messages, domain)),
  };
  return Object.assign(primeGroup(description), hashing);
}
