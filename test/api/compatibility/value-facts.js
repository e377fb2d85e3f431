// The shape of every export at run time, and of the objects and errors that calls give.
import { ENTRIES } from './entries.js';

/** Calls whose results have shapes of their own, and the arguments to make them with. */
const FACTORIES = {
  keygen: () => [],
  party: (scheme) => [scheme.keygen().secretKey],
  signer: (scheme) => [scheme.keygen().secretKey],
  verifier: (scheme) => [scheme.keygen().publicKey],
  multiplyBatch: (group) => [group.randomScalar(), group.generator],
  deriveKeys: () => ['a'.repeat(55)],
};

/** What a call makes of one argument that is far too long: programs act on the code. */
function refusalOf(call) {
  try {
    const result = call(new Uint8Array(1000));
    return typeof result === 'boolean' ? `gives ${result}` : undefined;
  } catch (error) {
    return `throws ${error.code ?? error.name}`;
  }
}

function* functionFacts(path, owner, name) {
  yield `${path} is a function`;
  if (name === 'CurveError' || name === 'Point' || name === 'destroy' || name.endsWith('Async'))
    return;
  const refusal = refusalOf(owner[name]);
  if (refusal) yield `${path}(1000 zeros) ${refusal}`;
  if (name in FACTORIES) yield* factsOf(`${path}()`, owner[name](...FACTORIES[name](owner)));
}

function* factsOf(path, owner) {
  for (const [name, value] of Object.entries(owner)) {
    const at = `${path}.${name}`;
    if (typeof value === 'function') yield* functionFacts(at, owner, name);
    else if (value instanceof Uint8Array) yield `${at} is ${value.length} bytes`;
    else if (Array.isArray(value)) yield* listFacts(at, value);
    else if (typeof value === 'object') yield* factsOf(at, value);
    else yield `${at} = ${value}`;
  }
}

/** Methods are found by name, so their order is free. */
function* listFacts(path, list) {
  yield `${path} is an array`;
  for (const item of list) yield `${path} has ${JSON.stringify(item)}`;
}

export const valueFacts = () =>
  ENTRIES.flatMap(({ name, exports }) => [...factsOf(`value ${name}`, exports)]);
