// The client of server.js, in a process of its own. Each connection has one request under way.
import { connect } from 'node:net';

const [port, connections] = process.argv.slice(2).map(Number);
const REQUEST = 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n';

let [unsent, unanswered] = [0, 0];

const senders = Array.from({ length: connections }, () => {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true }).unref();
  const send = () => unsent-- > 0 && socket.write(REQUEST);
  // An answer has no body, and is written in one piece.
  socket.on('data', () => (--unanswered === 0 ? process.send?.('done') : send()));
  return send;
});

process.on('message', (requests) => {
  unsent = unanswered = Number(requests);
  for (const send of senders) send();
});
