// The vectors of NIST's CAVP and of RFC 6979. They lie beside the checkout, if they are at hand.

import { existsSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';

const PATH = '../shared/vectors/public/nist-b233-b409.json';
const url = new URL(`../../${PATH}`, import.meta.url);

/** Calls `declare(id, vectors)` for each curve, or declares a skipped test that names the file. */
export function describePublicVectors(declare) {
  if (!existsSync(url)) {
    test.skip(`the published vectors of B-233 and B-409, as ${PATH} is absent`);
    return;
  }
  const vectors = JSON.parse(readFileSync(url, 'utf8'));
  describe.each(['b233', 'b409'])('published vectors of %s', (id) => declare(id, vectors[id]));
}
