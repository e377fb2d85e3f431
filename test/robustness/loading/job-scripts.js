// Scripts that run jobs in a fresh Node.
import { runScript } from './child.js';

export const PRELUDE = `
  import { setBackend } from 'fast-curves';
  import { ecdh, group, schnorr } from 'fast-curves/fourq';
  const k = group.randomScalar();
  const packed = (point, count) => Buffer.concat(Array(count).fill(point));
  const job = (count, options) => group.multiplyBatchAsync(k, packed(group.generator, count), options);
  const isRight = ({ points }) => packed(group.multiplyBase(k), points.length / 32).equals(points);
  const print = (value) => console.log(JSON.stringify(value));
  const turn = () => new Promise(setImmediate);
  const threads = process.getBuiltinModule('node:worker_threads');`;

export const run = (script, backend, { env, ...options } = {}) =>
  runScript(PRELUDE + script, { env: { FAST_CURVES_BACKEND: backend, ...env }, ...options });
