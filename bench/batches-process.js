// Runs batches on request, in a process of its own. Two of these show what the machine's cores can
// give, with nothing shared and nothing to coordinate.
import { setBackend } from 'fast-curves';
import { WORK } from './batches-jobs.js';

/** @type {import('./batches-jobs.js').Work} */
let work;

process.on('message', (/** @type {import('./batches-jobs.js').Order} */ { setUp }) => {
  if (setUp) {
    setBackend(setUp.backend);
    work = WORK[setUp.title](setUp.items);
  }
  work.batch();
  process.send?.('done');
});
