// No secret reaches a site of the shipped wasm that could show it, and every select is accounted for.
import { afterAll, describe, expect, test } from 'vitest';
import { EMSCRIPTEN_WASM } from '../../../wasm/emscripten.js';
import { seededSecrets } from '../../api/contract/secret-calls.js';
import { record, WASM } from './calls.js';
import { recordOn } from './secret-calls.js';
import { tainter } from './taint.js';
import { VARTIME_CALLS } from './vartime-calls.js';

const [OWN, OTHER] = [0, 1].map((seed) => recordOn(seededSecrets(seed)));
const CALLS = [...OWN, ...record(VARTIME_CALLS)];

/** A check of the tracker itself: a byte that changes with the secrets must have a shadow. */
function requireShadows(call, shadow) {
  if (!call.isSecret || !OWN.includes(call)) return;
  const other = OTHER[OWN.indexOf(call)].after;
  const lost = call.after.findIndex((byte, i) => byte !== other[i] && shadow[i] === 0);
  if (lost >= 0) throw new Error(`${call.cause}: the tracker lost the secret at byte ${lost}`);
}

/** The sites of a module, each with its `use`. */
function classify(module) {
  const follow = tainter(WASM[module]);
  const [secret, vartime] = [true, false].map((isSecret) =>
    follow(
      CALLS.filter((call) => call.module === module && call.isSecret === isSecret),
      requireShadows,
    ),
  );
  const useOf = (site, i) => {
    if (site.reached) return site.secret ? 'secret' : 'public';
    return vartime[i].reached ? 'vartime' : 'unreached';
  };
  return secret.map((site, i) => ({ ...site, use: useOf(site, i) }));
}

/** The methods link the wipe after a batch. */
const deadFunctions = (module) => (module.endsWith('_methods') ? 1 : 0);

/** Emscripten exports functions of its own, which the loader never calls. */
const FOREIGN_FUNCTIONS = process.env.WASM_FOLDER === EMSCRIPTEN_WASM ? 3 : 0;

const USES = ['secret', 'public', 'vartime', 'unreached'];
const report = {};

afterAll(() => {
  console.log(`Sites that are ${USES.join('/')}`);
  console.table(report);
});

describe.each(Object.keys(WASM))('%s', (module) => {
  const sites = classify(module);
  const those = (use, kind) => sites.filter((s) => s.use === use && (!kind || s.kind === kind));
  const places = (found) => found.map(({ place }) => place);
  const kinds = [...new Set(sites.map(({ kind }) => kind))].sort();
  report[module] = Object.fromEntries(
    kinds.map((kind) => [kind, USES.map((use) => those(use, kind).length).join('/')]),
  );

  // Vectors are compared by one instruction that gives a mask, and sets no flag to branch on.
  test('shows a secret to no branch, address, select, division, count or comparison', () => {
    expect(places(those('secret').filter(({ kind }) => kind !== 'vector comparison'))).toEqual([]);
  });

  test('has no select or division that the calls leave out', () => {
    expect(places([...those('unreached', 'select'), ...those('unreached', 'division')])).toEqual(
      [],
    );
  });

  test('has no function that the calls leave out', () => {
    const missed = new Set(sites.map(({ func }) => func));
    for (const { use, func } of sites) if (use !== 'unreached') missed.delete(func);
    expect(missed.size, `functions ${[...missed]}`).toBeLessThanOrEqual(
      deadFunctions(module) + FOREIGN_FUNCTIONS,
    );
  });
});
