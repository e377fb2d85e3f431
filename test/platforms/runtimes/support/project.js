// The project in which the tarball is installed, and running programs in it.
import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, inject, onTestFinished } from 'vitest';
import { BUILT_ADDON, ENTRIES, PACKAGE, PREBUILDS } from './package.js';

export const { app, tarball } = inject('paths');

/** Without what npm and vitest have set, and with no program looking for updates. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|VITEST|NODE_ENV|FAST_CURVES)/.test(name),
    ),
  ),
  NO_COLOR: '1',
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
};

function missing(name, { skip }) {
  if (process.env.CI) throw new Error(`${name} is missing`);
  skip(`${name} is missing`);
}

/** A program's path. If there is none, the test is skipped, or in CI fails. */
export const need = (name, context) => inject('programs')[name] ?? missing(name, context);

export function needAddon(context) {
  const isThere = (path) => existsSync(join(app, PACKAGE, path));
  if (![BUILT_ADDON, PREBUILDS].some(isThere)) missing('the addon', context);
}

export const emptyFolder = () => mkdtempSync(join(inject('paths').folder, 'test-'));

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A copy of the project that a test may change, with more files. */
export function copyOfApp(files = {}) {
  const folder = emptyFolder();
  cpSync(app, folder, { recursive: true });
  return writeFiles(folder, files);
}

const optionsOf = ({ cwd = app, env } = {}) => ({ cwd, env: { ...ENVIRONMENT, ...env } });

/** What a program prints. It must exit by itself, and with 0. */
export async function output([program, ...args], options) {
  try {
    return await promisify(execFile)(program, args, { ...optionsOf(options), timeout: 170_000 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const json = async (command, options) => JSON.parse((await output(command, options)).stdout);

/** Starts a program, with any children, for the rest of the test. Gives its first line that matches. */
export async function start([program, ...args], pattern, options) {
  const child = spawn(program, args, { ...optionsOf(options), detached: true });
  const closed = new Promise((resolve) => child.on('close', resolve));
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await closed;
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  for await (const line of createInterface(child.stdout)) {
    const match = line.match(pattern);
    if (match) return match[0];
  }
  throw new Error(`${program} ended early: ${errors}`);
}

/** For a program that cannot be asked to choose one. */
export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** The report of app/check.js shows right answers from every entry point, on this backend. */
export function expectRight(report, name, reason = /./) {
  expect(report.error).toBeUndefined();
  expect(report).toMatchObject({ wrong: [], backend: { name } });
  expect(report.backend.reason).toMatch(reason);
  expect(ENTRIES.filter((entry) => !(report.checked[entry] > 0))).toEqual([]);
}

export function expectUnavailable(report, words) {
  const message = expect.stringMatching(words);
  expect(report.error).toEqual({ isCurveError: true, code: 'BACKEND_UNAVAILABLE', message });
}
