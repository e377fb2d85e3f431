// Prints the entry points whose objects differ between `import` and `require`.
import { createRequire } from 'node:module';
import imported from './entries.js';

const required = createRequire(import.meta.url)('./entries.cjs');

const exportsOf = (entry) => Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1));
const isSame = (a, b) => a.length === b.length && a.flat().every((part, i) => part === b.flat()[i]);
const differs = (name) => !isSame(exportsOf(imported[name]), exportsOf(required[name]));

console.log(JSON.stringify(Object.keys(imported).filter(differs)));
