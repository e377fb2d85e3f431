// A batch on this thread. Each page runs as soon as it is full, so memory does not grow.
import { type Core, onWipe } from '../../backend/core.js';
import { Piece } from '../../backend/piece.js';
import { type Batch, outcomeAlone, type Packer } from './batch.js';
import { Page } from './page.js';
import type { Owner } from './task.js';

export function runBatch<Result>(batch: Batch<Result>): Result {
  return batch.kind.withCore((core) => runBatchOn(core, batch));
}

export function runBatchOn<Result>(core: Core, batch: Batch<Result>): Result {
  const { kind, results } = batch;
  const owner: Owner = { isWanted: true, finish: (outcomes) => results.unpack(outcomes) };

  let page = new Page(kind, 1);
  let piece: Piece | undefined;
  let count = 0;
  let isDone = false;
  onWipe(() => {
    if (!isDone) results.discard(0, count);
    page.wipe();
    piece?.wipe();
  });

  function runPage(): void {
    piece = new Piece(Number.POSITIVE_INFINITY);
    const finish = page.take(piece);
    core.runPiece(piece.steps);
    finish();
    piece.wipe();
  }

  const packer: Packer & { slots: Page } = {
    slots: page,
    add(flags, length, shared) {
      if (!page.hasRoom(length)) {
        runPage();
        packer.slots = page = new Page(kind, 1);
      }
      return page.add(owner, count++, flags, length, shared);
    },
    addAlone(_, call) {
      const index = count++;
      results.unpack(outcomeAlone(index, call(core), core));
    },
  };
  batch.pack(packer, core);
  if (page.isReady) runPage();
  isDone = true;
  return results.get();
}
