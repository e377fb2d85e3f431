// Packed work, and the calls that it belongs to.
import type { Piece } from '../../backend/piece.js';
import type { Outcomes } from './batch.js';

/** In microseconds: hashing one byte, and wiping a task that nobody wants. */
export const BYTE_COST = 0.005;
export const WIPE_COST = 20;

/** A call whose items have been packed. */
export interface Owner {
  /** False once it has failed. Its items are then wiped, and need not run. */
  readonly isWanted: boolean;
  /** Takes some of its items back. If their piece has a `failure`, they have no outcomes. */
  finish(outcomes: Outcomes, piece: Piece): void;
}

export interface Task {
  /** The microseconds of work that are left. */
  readonly cost: number;
  /** Whether `take` has more to give now. */
  readonly isReady: boolean;
  /**
   * Adds as much work as the piece's budget allows, and at least some. The function that it gives
   * must be called when the piece has run.
   */
  take(piece: Piece): () => void;
}
