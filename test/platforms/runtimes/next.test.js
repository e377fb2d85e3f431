// Next.js deploys only the files that it traces. Its two bundlers each have a tracer of their own.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  copyOfApp,
  emptyFolder,
  expectRight,
  freePort,
  needAddon,
  output,
  start,
} from './support/project.js';
import { tool } from './support/tools.js';

const route = (runtime) => `
  import { check } from '../../check.js';
  import entries from '../../entries.js';
  export const runtime = '${runtime}';
  export const dynamic = 'force-dynamic';
  export const GET = async () => Response.json(await check(entries));`;

const FILES = {
  'next.config.js':
    "export default { output: 'standalone', serverExternalPackages: ['fast-curves'] };",
  'app/node/route.js': route('nodejs'),
};

const env = { NEXT_TELEMETRY_DISABLED: '1', HOSTNAME: '127.0.0.1' };

test.for(['--turbopack', '--webpack'])('a standalone build by %s', async (bundler, context) => {
  needAddon(context);
  // With webpack, Next.js does not find its own manifest for the edge route, and the build fails.
  const hasEdge = bundler === '--turbopack';
  const cwd = copyOfApp({ ...FILES, ...(hasEdge && { 'app/edge/route.js': route('edge') }) });
  // Turbopack follows no link out of the project, so the tools are hard links inside it.
  await output(['cp', '-aln', `${tool('')}/.`, join(cwd, 'node_modules')]);
  await output([process.execPath, 'node_modules/next/dist/bin/next', 'build', bundler], {
    cwd,
    env,
  });
  const deployed = emptyFolder();
  cpSync(join(cwd, '.next/standalone'), deployed, { recursive: true, verbatimSymlinks: true });
  rmSync(cwd, { recursive: true });
  const platforms = readdirSync(deployed, { recursive: true })
    .join()
    .match(/(?<=prebuilds.)\w+-\w+/g);
  expect([...new Set(platforms)].length).toBeLessThanOrEqual(1);

  // With the flag, as on AWS Lambda, Node takes the package's other build.
  for (const flags of [[], ['--no-experimental-require-module']]) {
    const options = { cwd: deployed, env: { ...env, PORT: `${await freePort()}` } };
    await start([process.execPath, ...flags, 'server.js'], /Ready/, options);
    const get = async (path) => (await fetch(`http://127.0.0.1:${options.env.PORT}${path}`)).json();
    expectRight(await get('/node'), 'native');
    if (hasEdge) expectRight(await get('/edge'), 'wasm', /loads no addons/);
  }
});
