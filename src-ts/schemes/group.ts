import {
  arrayLength,
  booleanOption,
  byteLength,
  itemLength,
  requireLength,
  requireOptions,
} from '../arguments.js';
import { type Core, readItem, requireDone } from '../backend/core.js';
import { Length, Op, Slot, Status } from '../generated/abi.js';
import { hexToBytes } from '../hex.js';
import type { Bytes, Group, HashableGroup, MultiplyOptions } from '../types.js';
import type { Batch } from './batches/batch.js';
import { runBareJob, runJob } from './batches/job.js';
import { countOf, domainLength, hashes, onScalars, products } from './batches/points.js';
import { runBatch } from './batches/run.js';
import { type Program, runSteps, runStepsAsync, type Steps } from './batches/steps.js';
import type { GroupDescription } from './descriptions.js';
import { pointClass } from './point.js';
import { requireOk } from './refusals.js';
import { scalarCalls } from './scalars.js';
import { sumVartime } from './sums.js';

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

  function baseProducts(packedScalars: Uint8Array): Batch<Bytes> {
    const shape = {
      command: Op.multiplyBase,
      secret: lengths.scalar,
      result: lengths.point,
      weight: 0.75,
    };
    return onScalars(description, shape, packedScalars);
  }

  function sumOf(steps: Steps, scalars: Uint8Array, points: Uint8Array): Program<Bytes> {
    const total = countOf(points, 'packedPoints', lengths.point);
    requireLength(scalars, 'packedScalars', total * lengths.scalar);
    steps.plan(total, 1);
    const nameOf = (index: number): string => `packedPoints[${index}]`;
    return sumVartime(steps, description, { total, scalars, points, nameOf });
  }

  return {
    lengths: Object.freeze(lengths),
    order,
    get generator() {
      return hexToBytes(generatorHex);
    },

    Point: pointClass(description),
    ...scalarCalls(description),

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

    multiplyBaseBatch: (packedScalars) => runBatch(baseProducts(packedScalars)),

    multiplyBaseBatchAsync: (packedScalars, options) =>
      runBareJob(options, () => baseProducts(packedScalars)),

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

    multiScalarMultiplyVartime: (scalars, points) =>
      runSteps(withCore, (steps) => sumOf(steps, scalars, points)),

    multiScalarMultiplyVartimeAsync: (scalars, points, options) =>
      runStepsAsync(withCore, options, (steps) => sumOf(steps, scalars, points)),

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

  function hash(op: number, size: number, message: Uint8Array, domain: Uint8Array): Bytes {
    const messageLength = byteLength(message, 'message');
    const length = domainLength(domain);
    return withCore((core) => {
      core.writeCounted(Slot.extra, Length.extra, domain, length);
      requireDone(core.stream(op, message, messageLength));
      return core.read(Slot.result, size);
    });
  }

  function points(messages: readonly Uint8Array[], domain: Uint8Array): Batch<Bytes> {
    function at(index: number): Uint8Array {
      const message = readItem(messages, index) as Uint8Array;
      itemLength(message, 'messages', index);
      return message;
    }
    return hashes(
      description,
      Op.hashToGroup,
      { total: arrayLength(messages, 'messages'), at },
      domain,
    );
  }

  const hashing: Omit<HashableGroup, keyof Group> = {
    hashToScalar: (message, domain) => hash(Op.hashToScalar, lengths.scalar, message, domain),
    hashToGroup: (message, domain) => hash(Op.hashToGroup, lengths.point, message, domain),
    hashToGroupBatch: (messages, domain) => runBatch(points(messages, domain)),
    hashToGroupBatchAsync: (messages, domain, options) =>
      runBareJob(options, () => points(messages, domain)),
  };
  return Object.assign(primeGroup(description), hashing);
}
