// Each package manager installs the tarball at its default settings, with nothing to warn of.
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  copyOfApp,
  emptyFolder,
  expectRight,
  json,
  need,
  needAddon,
  output,
  tarball,
} from './support/project.js';
import { tool } from './support/tools.js';

const YARN = tool('@yarnpkg/cli-dist/bin/yarn.js');

/** For each: the command that adds a package, and the one that runs a script. */
const MANAGERS = {
  npm: () => [['npm', 'install', '--no-audit', '--no-fund'], ['node']],
  pnpm: () => [['node', tool('pnpm/bin/pnpm.mjs'), 'add'], ['node']],
  "Yarn with Plug'n'Play": () => [
    ['node', YARN, 'add'],
    ['node', YARN, 'node'],
  ],
  Bun: (context) => [[need('bun', context), 'add'], ['node']],
};

test.for(Object.keys(MANAGERS))('%s installs it in silence', async (name, context) => {
  needAddon(context);
  const cwd = copyOfApp({ 'package.json': '{ "type": "module" }' });
  for (const path of ['node_modules', 'package-lock.json'])
    rmSync(join(cwd, path), { recursive: true });
  const home = emptyFolder();
  const env = {
    PATH: `${dirname(need('Node 24', context))}:${process.env.PATH}`,
    ...{ XDG_DATA_HOME: home, YARN_GLOBAL_FOLDER: home, BUN_INSTALL_CACHE_DIR: home },
    ...{
      YARN_ENABLE_TELEMETRY: '0',
      pnpm_config_update_notifier: 'false',
      npm_config_update_notifier: 'false',
    },
  };
  const [add, node] = MANAGERS[name](context);
  const { stdout, stderr } = await output([...add, `fast-curves@file:${tarball}`], { cwd, env });
  // These are not about the package: Yarn's remark on any ES project, and npm's on the user's settings.
  const unrelated = /.*(ESM support for PnP|Done with warnings|Unknown user config).*/g;
  expect((stdout + stderr).replace(unrelated, '')).not.toMatch(/warn|script|buil[dt]|gyp|blocked/i);
  expect(JSON.parse(readFileSync(join(cwd, 'package.json'))).dependencies).toHaveProperty(
    'fast-curves',
  );
  for (const script of ['print.js', 'print.cjs']) {
    expectRight(await json([...node, script], { cwd, env }), 'native');
  }
  expect(await json([...node, 'one-copy.js'], { cwd, env })).toEqual([]);
});
