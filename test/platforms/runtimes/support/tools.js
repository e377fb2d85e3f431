// Finds the programs that the suite needs, and installs those that a registry has into .cache/.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inRoot, run } from '../../../../scripts/lib/project.js';
import { whenChanged } from '../../../../scripts/lib/stamp.js';

const FOLDER = '.cache/runtimes';
const MANIFESTS = ['package.json', 'package-lock.json'];
const NODE_VERSIONS = { 20: '20.20.2', 22: '22.22.3', 24: '24.16.0' };

/** A path in a package of test/platforms/runtimes/package.json. */
export const tool = (path) => inRoot(`${FOLDER}/node_modules/${path}`);

const firstOf = (paths) => paths.find((path) => existsSync(path));

const onPath = (...names) =>
  firstOf(
    names.flatMap((name) => process.env.PATH.split(delimiter).map((path) => join(path, name))),
  );

/** Install scripts are off, so a program is taken from the package for this platform. */
const inScope = (scope, path) =>
  firstOf(readdirSync(tool(scope)).map((name) => tool(`${scope}/${name}/${path}`)));

/** This process's, the one that NODE_<major> names, or conda-forge's. */
function findNode(major) {
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
  if (process.env[`NODE_${major}`]) return process.env[`NODE_${major}`];
  const version = NODE_VERSIONS[major];
  const prefix = inRoot(`.cache/node-${version}`);
  const node = join(prefix, 'bin/node');
  if (!existsSync(node) && onPath('micromamba')) {
    run('micromamba', ['create', '-yq', '-p', prefix, '-c', 'conda-forge', `nodejs=${version}`]);
  }
  return firstOf([node]);
}

/** Each program's path, or undefined. */
export async function preparePrograms() {
  const sources = MANIFESTS.map((name) => `test/platforms/runtimes/${name}`);
  await whenChanged(`${FOLDER}/node_modules/.stamp`, sources, () => {
    for (const [i, name] of MANIFESTS.entries()) {
      cpSync(inRoot(sources[i]), inRoot(`${FOLDER}/${name}`));
    }
    const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
    run('npm', ['ci', ...flags, '--loglevel=error'], { cwd: inRoot(FOLDER) });
  });
  const nodes = Object.keys(NODE_VERSIONS).map((major) => [`Node ${major}`, findNode(major)]);
  return {
    ...Object.fromEntries(nodes),
    bun: inScope('@oven', 'bin/bun'),
    deno: inScope('@deno', 'deno'),
    workerd: inScope('@cloudflare', 'bin/workerd'),
    chromium: process.env.CHROMIUM ?? onPath('chromium'),
    firefox: process.env.FIREFOX ?? onPath('firefox-esr', 'firefox'),
    webkit: onPath('WebKitWebDriver'),
    xvfb: onPath('xvfb-run'),
    openssl: onPath('openssl'),
    qemu: process.arch === 'x64' ? onPath('qemu-x86_64') : undefined,
  };
}
