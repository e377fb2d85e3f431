// The bytes on the wire: a greeting each way, then frames of points. README.md has the layout.
import { causeOf } from './errors.js';
import { MAX_ITEMS } from './items.js';

export const VERSION = 1;
/** A curve's index is its number in the greeting. */
export const CURVES = ['fourq', 'gls254'];
export const POINT_BYTES = 32;
/** The most points in a frame: enough to keep many cores busy, and only 256 KiB. */
export const FRAME_POINTS = 8192;
/** The kinds of frame. */
export const [BLINDED, ANSWERS, DONE] = [1, 2, 3];

const MAGIC = Buffer.from('fc-psi');

/** Reads and writes only as fast as the other end of each stream does, so nothing piles up. */
export class Channel {
  #socket;
  #peer;
  #chunks;
  /** Only a whole message puts it back, or a peer could send a byte now and then for ever. */
  #timer;
  /** @type {Buffer} */
  #unread = Buffer.alloc(0);
  /** @type {string | undefined} */
  #failure;

  /**
   * @param {import('node:net').Socket} socket
   * @param {'server' | 'client'} peer
   * @param {number} timeout seconds without a whole message in either direction
   */
  constructor(socket, peer, timeout) {
    this.#socket = socket;
    this.#peer = peer;
    this.#chunks = socket[Symbol.asyncIterator]();
    socket.setNoDelay();
    socket.on('error', (error) => {
      this.#failure ??= `went away (${causeOf(error)})`;
    });
    this.#timer = setTimeout(() => {
      this.#failure ??= `was silent or too slow for ${timeout} s`;
      socket.destroy();
    }, timeout * 1000).unref();
  }

  /** An error that blames the peer. @param {string} deed */
  fault(deed) {
    return new Error(`the ${this.#peer} ${deed}`);
  }

  #lost() {
    return this.fault(this.#failure ?? 'went away before the end');
  }

  /** @param {number} length */
  async #read(length) {
    const pieces = [this.#unread];
    for (let held = this.#unread.length; held < length; ) {
      const { done, value } = await this.#chunks.next().catch(() => ({ done: true, value: null }));
      if (done) throw this.#lost();
      pieces.push(value);
      held += value.length;
    }
    const bytes = pieces.length === 1 ? this.#unread : Buffer.concat(pieces);
    this.#unread = bytes.subarray(length);
    return bytes.subarray(0, length);
  }

  /** One write for all the pieces, so that concurrent senders cannot mix. @param {Uint8Array[]} pieces */
  async #write(...pieces) {
    const error = await new Promise((done) => this.#socket.write(Buffer.concat(pieces), done));
    if (error) throw this.#lost();
    this.#timer.refresh();
  }

  /**
   * Exchanges greetings, and returns how many items the peer has.
   * @param {string} curve
   * @param {number} count
   */
  async greet(curve, count) {
    const own = Buffer.of(VERSION, CURVES.indexOf(curve), 0, 0, 0, 0);
    own.writeUInt32BE(count, 2);
    await this.#write(MAGIC, own);

    for (const byte of MAGIC) {
      if ((await this.#read(1))[0] !== byte) throw this.fault('speaks another protocol');
    }
    const [version] = await this.#read(1);
    if (version !== VERSION) throw this.fault(`speaks version ${version}, not ${VERSION}`);
    const rest = await this.#read(5);
    const [peerCurve, peerCount] = [CURVES[rest[0]] ?? 'an unknown curve', rest.readUInt32BE(1)];
    if (peerCurve !== curve) {
      throw this.fault(`uses ${peerCurve}, not ${curve}. Give both sides the same --curve`);
    }
    if (peerCount > MAX_ITEMS) throw this.fault(`has ${peerCount} items, more than ${MAX_ITEMS}`);
    this.#timer.refresh();
    return peerCount;
  }

  /**
   * @param {number} kind
   * @param {Uint8Array} [points]
   */
  send(kind, points = new Uint8Array(0)) {
    const header = Buffer.of(kind, 0, 0);
    header.writeUInt16BE(points.length / POINT_BYTES, 1);
    return this.#write(header, points);
  }

  /**
   * The next frame. Its header must be just what is due, so the peer never chooses a size.
   * @param {Record<number, number>} due how many points of each acceptable kind are still to come
   */
  async receive(due) {
    const header = await this.#read(3);
    const [kind, count] = [header[0], header.readUInt16BE(1)];
    if (!(kind in due) || count !== Math.min(due[kind], FRAME_POINTS)) {
      throw this.fault(`sent an unexpected frame (kind ${kind}, ${count} points)`);
    }
    if (count === 0 && kind !== DONE) throw this.fault('sent more frames than it announced');
    const points = await this.#read(count * POINT_BYTES);
    this.#timer.refresh();
    return { kind, count, points };
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket.destroy();
  }
}
