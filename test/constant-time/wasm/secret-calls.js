// The core's calls on any secrets.
import { secretCalls } from '../../api/contract/secret-calls.js';
import { record } from './calls.js';

const INVERTING = / (inverts|multiplies by a scalar each)$/;

/** Every call of the core under the secret calls. */
export function recordOn(secrets) {
  const isPossible = ([name]) => !(secrets.hasZeros && INVERTING.test(name));
  return record(secretCalls(secrets).filter(isPossible));
}
