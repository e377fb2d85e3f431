// The objects that the prebuilt Linux addons are linked from. Needs zig, as `npm run prebuilds` does,
// and compiles only what that has left stale.
import { basename, dirname } from 'node:path';
import { kernelsOn } from '../../../scripts/lib/modules.js';
import { compile } from '../../../scripts/prebuilds/compile.js';
import { crossTargets } from '../../../scripts/prebuilds/targets.js';
import { cpuHas } from '../../platforms/toolchains/builds.js';
import { describeObjects } from './objects.js';

const PORTABLE = { arm: 'portable-armv7', arm64: 'portable-arm64', x64: 'portable' };

for (const [arch, portable] of Object.entries(PORTABLE)) {
  const targets = crossTargets().filter((one) => one.name === 'linux' && one.arch === arch);
  let folder;
  for (const target of targets) folder = dirname(dirname(await compile(target)));
  const kernels = kernelsOn(arch)
    .map(({ name }) => (name === 'portable' ? portable : name))
    .filter((name) => name !== 'x64-vpclmul' || cpuHas('vpclmulqdq'));
  describeObjects(`linux-${arch}`, kernels, (source) => `${folder}/core/${basename(source)}.o`);
}
