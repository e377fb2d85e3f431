// Every file of vectors in one worker, since Node starts slowly under qemu.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../../scripts/lib/project.js';
import { INSTALLED } from './setup.js';

const files = readdirSync(inRoot('test/api')).filter((file) => file.endsWith('-vectors.test.js'));

describe.each(files)('%s', async (file) => {
  await import(inRoot(`test/api/${file}`));
});

test("they ran on the tarball's prebuilt addons", () => {
  const addons = process.report.getReport().sharedObjects.filter((path) => path.endsWith('.node'));
  const folder = `${INSTALLED}/prebuilds/linux-arm64`;
  expect(addons).toEqual([`${folder}/linux.node`, `${folder}/methods/linux.node`]);
});
