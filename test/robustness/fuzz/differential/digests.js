// node digests.js JSON: runs a range of the mixed calls on the kernel that the environment names,
// and prints a digest of the outcomes for each block of them, with counts of what was called.
import { createHash } from 'node:crypto';
import { getBackend } from 'fast-curves';
import { isRefusal } from '../../../api/contract/mixed-calls.js';
import { comparedCalls } from './mix.js';

const { kernel, mix, start, end, block } = JSON.parse(process.argv[2]);
if (getBackend().kernel !== kernel) throw new Error(`${getBackend().kernel} is not ${kernel}`);

// Stack traces would take most of a bad call's time.
Error.stackTraceLimit = 0;

/** Tells any two results apart. */
function spell(value) {
  if (value instanceof Uint8Array)
    return `${value.length}:${String.fromCharCode.apply(null, value)}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `[${Object.values(value).map(spell)}]`;
}

const callAt = comparedCalls(mix);
const counts = {};
const digests = [];
const mistagged = [];

function count({ kind, items, isGood }) {
  counts[kind.name] ??= { calls: 0, bad: 0, operations: 0, multiplications: 0 };
  const row = counts[kind.name];
  row.calls++;
  // A bad batch may be refused whole, and keygen's own result is random.
  row.operations += isGood ? items : 1;
  if (!isGood) row.bad++;
  else if (kind.multiplications > 0 && !kind.operation.startsWith('keygen'))
    row.multiplications += items;
}

for (let first = start; first < end; first += block) {
  const outcomes = [];
  for (let index = first; index < Math.min(first + block, end); index++) {
    const call = callAt(index);
    let isRefused = true;
    try {
      const result = call.kind.isAsync ? await call.run() : call.run();
      outcomes.push(spell(result));
      isRefused = isRefusal(result);
    } catch ({ name, code, message }) {
      outcomes.push(`${name} ${code} ${message}`);
    }
    if (isRefused === call.isGood) mistagged.push(index);
    count(call);
  }
  digests.push(createHash('sha256').update(outcomes.join('\n'), 'latin1').digest('base64'));
}

console.log(JSON.stringify({ digests, counts, mistagged }));
