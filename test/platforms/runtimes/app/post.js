// For a page or a web worker: posts the report to its own address, with whether jobs had workers.
import { check } from './check.js';
import entries from './entries.js';

let threaded = false;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, transfer) {
  threaded ||= message.piece !== undefined;
  postMessage.call(this, message, transfer);
};

check(entries).then((report) =>
  fetch(location.href, { method: 'POST', body: JSON.stringify({ ...report, threaded }) }),
);
