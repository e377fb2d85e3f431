// A server in a child process, which does not outlive its parent.
import { fork } from 'node:child_process';

/**
 * Starts the server. Its port or its error comes back as a message.
 * @param {{ path: string, column: string | undefined }} file
 * @param {import('./options.js').Options} options
 */
export function startServer({ path, column }, { curve, threads, timeout }) {
  const flags = Object.entries({ port: 0, column, curve, threads, timeout })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name}=${value}`);
  const child = fork(new URL('psi.js', import.meta.url), [
    'serve',
    '--quiet',
    ...flags,
    '--',
    path,
  ]);
  /** @type {Promise<number>} */
  const port = new Promise((resolve, reject) => {
    child.on('message', (/** @type {{ port: number, error?: string }} */ { port, error }) =>
      error === undefined ? resolve(port) : reject(new Error(error)),
    );
    child.on('error', reject);
    child.on('close', (code, signal) => reject(new Error(`the server ended (${signal ?? code})`)));
  });
  return { port, stop: () => child.kill() };
}

/** In such a child, a function that tells the parent something. Elsewhere, nothing. */
export function joinParent() {
  if (process.send === undefined) return undefined;
  // The channel closes however the parent ends, even if it had no chance to stop us.
  const end = () => process.kill(process.pid);
  if (!process.connected) end();
  process.on('disconnect', end).channel?.unref();
  /** @param {{ port: number } | { error: string }} message */
  return (message) => process.send?.(message, (/** @type {unknown} */ error) => error && end());
}
