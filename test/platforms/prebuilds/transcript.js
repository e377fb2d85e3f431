// node transcript.js FILE KERNEL...: writes to FILE, as Wine's pipes fail, what each kernel makes of
// fixed inputs. Each gets a worker, so the process ends after every user of the addon has.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';

// The Node for 32-bit Arm is older than the package asks for, and lacks this one function.
process.getBuiltinModule ??= createRequire(import.meta.url);
const { bytesToHex, getBackend } = await import('fast-curves');
const { methods } = await import('fast-curves/methods');

// This file is copied beside an installed package, whose manifest lists the curves.
const { MODULES } = await import('./node_modules/fast-curves/native/manifest.js');
const CURVES = {};
for (const { curve } of Object.values(MODULES))
  CURVES[curve] = await import(`fast-curves/${curve}`);

const noise = (outputLength, seed) =>
  createHash('shake256', { outputLength }).update(String(seed)).digest();

/** Small enough in either byte order. */
const key = (length, seed) =>
  noise(length, seed)
    .fill(0, 0, 1)
    .fill(0, length - 1);

const sequence = (count, item) => Array.from({ length: count }, (_, i) => item(i));

async function exchanges(ecdh, count) {
  const keys = sequence(count, (i) => key(ecdh.lengths.secretKey, i));
  const few = keys.slice(0, 3).map((secretKey) => ecdh.getPublicKey(secretKey));
  const peers = sequence(count, (i) => few[i % 3]);
  return [
    ...few,
    ecdh.getSharedSecret(keys[0], few[1]),
    ...(await ecdh.getSharedSecretBatchAsync(keys, peers)),
  ];
}

function signatures(scheme) {
  const secretKey = key(scheme.lengths.secretKey, 'signer');
  const [publicKey, message] = [scheme.getPublicKey(secretKey), noise(9000, 'message')];
  const signature = scheme.sign(message, secretKey);
  const items = sequence(5, (i) => ({ signature, publicKey, message: message.subarray(i % 2) }));
  const verdicts = [
    scheme.verify(signature, message, publicKey),
    scheme.verifier(publicKey).verify(signature, message),
    ...scheme.verifyBatch(items),
  ];
  return [signature, Uint8Array.from(verdicts)];
}

function points(group) {
  const k = key(group.lengths.scalar, 'k');
  const point = group.hashToGroup?.(k, k) ?? group.multiplyBase(k);
  return [point, group.add(point, group.generator), group.multiply(group.invertScalar(k), point)];
}

async function transcript() {
  const lines = {};
  const record = (name, list) => {
    lines[name] = list.map(bytesToHex).join();
  };
  for (const [name, { ecdh, schnorr, ecdsa, group }] of Object.entries(CURVES)) {
    // GLS254's batches take the most stack, and this many are shared among threads.
    record(`${name} exchanges`, await exchanges(ecdh, name === 'gls254' ? 300 : 9));
    if (!group) continue;
    record(`${name} signatures`, signatures(schnorr ?? ecdsa));
    record(`${name} points`, points(group));
  }
  for (const { curve, name, kind, run } of methods) {
    const { group, ecdh } = CURVES[curve];
    const k = key(group?.lengths.scalar ?? ecdh.lengths.secretKey, name);
    const point = group?.generator ?? ecdh.getPublicKey(k);
    const rest = { 'fixed-base': [], 'double-scalar': [k, point] }[kind] ?? [point];
    record(`${curve} ${name}`, [run(k, ...rest)]);
  }
  return lines;
}

if (isMainThread) {
  const [file, ...kernels] = process.argv.slice(2);
  const reports = [];
  for (const kernel of kernels) {
    const backend = kernel === 'simd128' ? 'wasm' : 'native';
    const env = { FAST_CURVES_BACKEND: backend, FAST_CURVES_KERNEL: kernel };
    const worker = new Worker(new URL(import.meta.url), { env, stdout: true, stderr: true });
    worker.on('message', (report) => reports.push(report));
    await once(worker, 'exit').catch((error) => reports.push({ error: error.stack }));
  }
  writeFileSync(file, JSON.stringify(reports));
} else {
  const addons = [];
  const { dlopen } = process;
  process.dlopen = (module, path) => {
    dlopen(module, path);
    addons.push(path.replaceAll('\\', '/').match(/prebuilds\/(.+)\.node$/)[1]);
  };
  const lines = await transcript();
  parentPort.postMessage({ addons, kernel: getBackend().kernel, lines });
}
