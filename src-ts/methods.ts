/** The papers' competing algorithms, for study and benchmarks. Applications need none of this. */
import { e331Methods } from './methods/e331.js';
import { fourqMethods } from './methods/fourq.js';
import { gls254Methods } from './methods/gls254.js';
import { nistMethods } from './methods/nist.js';
import { ted127Methods } from './methods/ted127.js';
import type { Method } from './types.js';

/**
 * Except on E331, each method gives what the same call of its curve's `group` gives.
 * @example
 * import { group } from 'fast-curves/gls254';
 * const twoDimensional = methods.find(({ name }) => name === '2DT w=3');
 * twoDimensional.run(group.randomScalar(), group.generator);
 */
export const methods: readonly Method[] = Object.freeze([
  ...fourqMethods(),
  ...gls254Methods(),
  ...ted127Methods(),
  ...nistMethods(),
  ...e331Methods(),
]);
