// What the installed package holds.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE } from './support/package.js';
import { app } from './support/project.js';

const root = join(app, PACKAGE);
const files = readdirSync(root, { recursive: true })
  .map((path) => join(root, path))
  .filter((file) => statSync(file).isFile());

test('it takes at most 23 MB', () => {
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(23e6);
});

test('it has nothing that a package manager would run or compile', () => {
  const { scripts } = JSON.parse(readFileSync(join(root, 'package.json')));
  expect(Object.keys(scripts).filter((name) => name.endsWith('install'))).toEqual([]);
  expect(files.filter((file) => file.endsWith('binding.gyp'))).toEqual([]);
});

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in its docs leads somewhere', () => {
  const links = files
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => {
      const found = readFileSync(file, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
      return [...found].map(([link, path, anchor]) => {
        const target = path ? join(dirname(file), path) : file;
        const leads = existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
        return { link: `${file.slice(root.length)} ${link}`, leads };
      });
    });
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ leads }) => !leads).map(({ link }) => link)).toEqual([]);
});
