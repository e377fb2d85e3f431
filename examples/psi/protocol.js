// Diffie–Hellman private set intersection. With secret scalars c and s, and H a hash to the group:
//
//   the client sends c·H(x) for its items x, and the server answers s·c·H(x) in the same order;
//   the server sends s·H(y) for its items y in a random order, and the client computes c·s·H(y).
//
// The products are equal just where x = y. Each goes through two multiplications that clear the
// cofactor, so that factor is the same in both.
import { randomInt } from 'node:crypto';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { ANSWERS, BLINDED, DONE, FRAME_POINTS, POINT_BYTES, VERSION } from './channel.js';
import { PointSet } from './point-set.js';

/** @typedef {import('./channel.js').Channel} Channel */
/**
 * @typedef {object} Settings
 * @property {string} curve
 * @property {number} [threads]
 * @property {(done: number, total: number) => void} onProgress
 */
/**
 * What both roles can do.
 * @typedef {object} Side
 * @property {number} peerCount
 * @property {(items: string[]) => Promise<void>} sendBlinded
 * @property {(points: Uint8Array) => Promise<Uint8Array>} multiply
 * @property {(points: Uint8Array) => Promise<void>} check
 */

/**
 * Plays one role with a scalar of its own. However that ends, the jobs stop and the scalar is wiped.
 * @template T
 * @param {Channel} channel
 * @param {number} count of own items
 * @param {Settings} settings
 * @param {(side: Side) => Promise<T>} role
 */
async function play(channel, count, { curve, threads, onProgress }, role) {
  const { group } = curve === 'gls254' ? gls254 : fourq;
  const domain = Buffer.from(`fast-curves psi v${VERSION} ${curve}`);
  const stop = new AbortController();
  const job = { threads, signal: stop.signal };
  /** @type {Uint8Array} */
  let scalar = new Uint8Array(0);
  try {
    const neutral = group.multiplyBase(new Uint8Array(group.lengths.scalar));
    scalar = group.randomScalar();
    const peerCount = await channel.greet(curve, count);
    let done = 0;

    /** @type {(packed: Uint8Array, clearCofactor: boolean) => Promise<Uint8Array>} */
    async function productsOf(packed, clearCofactor) {
      const options = { ...job, clearCofactor };
      const { points, invalid } = await group.multiplyBatchAsync(scalar, packed, options);
      if (invalid.length > 0) {
        throw channel.fault(
          `sent a point that is not ${clearCofactor ? 'on the curve' : 'in the group'}`,
        );
      }
      // Such a point has the same product for every scalar, so it could match any item.
      if (holds(points, neutral)) throw channel.fault('sent a point of small order');
      return points;
    }

    /** A batch of products is the way to check many points on all cores. @type {Side['check']} */
    const check = async (packed) => void (await productsOf(packed, false));

    /** @type {Side['multiply']} */
    async function multiply(packed) {
      const points = await productsOf(packed, true);
      done += points.length / POINT_BYTES;
      onProgress(done, count + peerCount);
      return points;
    }

    /** @type {Side['sendBlinded']} */
    async function sendBlinded(items) {
      for (let first = 0; first < items.length; first += FRAME_POINTS) {
        const messages = items.slice(first, first + FRAME_POINTS).map((item) => Buffer.from(item));
        const hashed = await group.hashToGroupBatchAsync(messages, domain, job);
        await channel.send(BLINDED, await multiply(hashed));
      }
    }

    return await role({ peerCount, sendBlinded, multiply, check });
  } finally {
    stop.abort();
    scalar.fill(0);
    channel.close();
  }
}

/** Looks at every byte, since the points are secret. @type {(packed: Uint8Array, point: Uint8Array) => boolean} */
function holds(packed, point) {
  let found = 0;
  for (let start = 0; start < packed.length; start += POINT_BYTES) {
    let difference = 0;
    for (let i = 0; i < POINT_BYTES; i++) difference |= packed[start + i] ^ point[i];
    found |= (difference - 1) >>> 31;
  }
  return found === 1;
}

/** A copy in a uniformly random order. @param {string[]} items */
function shuffled(items) {
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = randomInt(i + 1);
    [copy[i], copy[j]] = [copy[j], copy[i]];
  }
  return copy;
}

/**
 * The server's role. Returns how many items the client has, which is all that it learns.
 * @type {(channel: Channel, items: string[], settings: Settings) => Promise<number>}
 */
export const serve = (channel, items, settings) =>
  play(channel, items.length, settings, async ({ peerCount, sendBlinded, multiply }) => {
    async function answer() {
      for (let left = peerCount; left > 0; ) {
        const { count, points } = await channel.receive({ [BLINDED]: left });
        await channel.send(ANSWERS, await multiply(points));
        left -= count;
      }
      await channel.receive({ [DONE]: 0 });
    }
    // In the file's order, the position of a match would tell about the items around it.
    await Promise.all([sendBlinded(shuffled(items)), answer()]);
    return peerCount;
  });

/**
 * The client's role. Returns the items that the server has too, and how many it has in all.
 * @type {(channel: Channel, items: string[], settings: Settings) =>
 *   Promise<{ common: string[], peerCount: number }>}
 */
export const query = (channel, items, settings) =>
  play(channel, items.length, settings, async ({ peerCount, sendBlinded, multiply, check }) => {
    const theirs = new PointSet(peerCount);
    const answers = Buffer.alloc(items.length * POINT_BYTES);
    // This never waits for a write, so the two sides cannot both be stuck on full buffers.
    async function collect() {
      const due = { [BLINDED]: peerCount, [ANSWERS]: items.length };
      while (due[BLINDED] + due[ANSWERS] > 0) {
        const { kind, count, points } = await channel.receive(due);
        if (kind === BLINDED) theirs.addAll(await multiply(points));
        else {
          await check(points);
          answers.set(points, answers.length - due[ANSWERS] * POINT_BYTES);
        }
        due[kind] -= count;
      }
    }
    await Promise.all([sendBlinded(items), collect()]);
    // Hanging up before the comparison keeps its duration from the server.
    await channel.send(DONE);
    channel.close();
    return { common: items.filter((_, i) => theirs.has(answers, i)), peerCount };
  });
