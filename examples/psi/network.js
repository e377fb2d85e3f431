// Finding the peer.
import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { Channel } from './channel.js';
import { causeOf } from './errors.js';

/** @typedef {{ host: string, port: number, timeout: number }} Address */

/**
 * Waits for one client. Each further one could test another set of guesses, so there is none.
 * @param {Address} address
 * @param {(port: number) => void} onListening
 */
export async function accept({ host, port, timeout }, onListening) {
  const server = createServer().listen(port, host);
  server.maxConnections = 1;
  try {
    await once(server, 'listening');
    onListening(/** @type {import('node:net').AddressInfo} */ (server.address()).port);
    const [socket] = await once(server, 'connection');
    return new Channel(socket, 'client', timeout);
  } catch (error) {
    throw new Error(`cannot listen on ${host} port ${port}: ${causeOf(error)}`);
  } finally {
    server.close();
  }
}

/** @param {Address} address */
export async function connect({ host, port, timeout }) {
  const socket = createConnection(port, host);
  const signal = AbortSignal.timeout(timeout * 1000);
  try {
    await once(socket, 'connect', { signal });
    return new Channel(socket, 'server', timeout);
  } catch (error) {
    socket.destroy();
    const cause = signal.aborted ? `no answer in ${timeout} s` : causeOf(error);
    throw new Error(`cannot connect to ${host} port ${port}: ${cause}`);
  }
}
