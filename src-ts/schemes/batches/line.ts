// A *line* is work of one kind that waits in order: that of one large call, or of many small ones.
import type { Core } from '../../backend/core.js';
import type { Piece } from '../../backend/piece.js';
import type { Kind } from './batch.js';
import { Page } from './page.js';
import type { Task } from './task.js';

export class Line {
  readonly core: Core;
  readonly kind: Kind;
  /** The most threads to use, if the callers said so. */
  readonly most: number | undefined;
  /** The lines among which this one waits for its turn, whenever it has tasks. */
  waitsIn: Set<Line>;
  /** Its pieces on other threads. */
  running = 0;
  readonly #tasks: Task[] = [];
  /** The page that takes more records, until some of it is run. */
  #page: Page | undefined;

  constructor(core: Core, kind: Kind, most: number | undefined, waitsIn: Set<Line>) {
    this.core = core;
    this.kind = kind;
    this.most = most;
    this.waitsIn = waitsIn;
  }

  get isAtLimit(): boolean {
    return this.running >= (this.most ?? Number.POSITIVE_INFINITY);
  }

  get nextCost(): number {
    return this.#tasks[0]?.cost ?? 0;
  }

  /** The cost of the only task. With several, there is taken to be no end of work. */
  get cost(): number {
    return this.#tasks.length > 1 ? Number.POSITIVE_INFINITY : this.nextCost;
  }

  push(task: Task): void {
    this.waitsIn.add(this);
    this.#tasks.push(task);
  }

  /** A page with room for one more record. */
  pageFor(messageLength: number): Page {
    if (this.#page?.hasRoom(messageLength)) return this.#page;
    this.close();
    const page = new Page(this.kind, this.core.pace.cost);
    this.push(page);
    this.#page = page;
    return page;
  }

  close(): void {
    this.#page?.close();
    this.#page = undefined;
  }

  /**
   * Fills a piece from the front, and goes to the back of the waiting lines. The function that it
   * gives must be called when the piece has run.
   */
  fill(piece: Piece): () => void {
    const tasks = this.#tasks;
    const finishes: (() => void)[] = [];
    let emptied = 0;
    // A task is cut only if it is too much by itself, since a whole page is the fastest.
    for (const task of tasks) {
      if (emptied > 0 && (piece.isFull || task.cost > piece.budget)) break;
      if (task === this.#page) this.#page = undefined;
      finishes.push(task.take(piece));
      if (task.isReady) break;
      emptied++;
    }
    tasks.splice(0, emptied);
    this.waitsIn.delete(this);
    if (tasks.length > 0) this.waitsIn.add(this);
    return () => {
      for (const finish of finishes) finish();
      piece.wipe();
    };
  }
}
