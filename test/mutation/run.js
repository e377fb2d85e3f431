// node test/mutation/run.js [--resume] [PATTERN]: tries the mutants whose titles match, after
// `npm run build`. With --resume, those that the last runs killed are not tried again.
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { writeProjectFile } from '../../scripts/lib/project.js';
import { FOLDER } from './copies.js';
import { MUTANTS } from './mutants/index.js';
import { tryMutant } from './trial.js';

const RESULTS = `${FOLDER}/results.json`;

const { values, positionals } = parseArgs({
  options: { resume: { type: 'boolean' } },
  allowPositionals: true,
});
const chosen = MUTANTS.filter(({ title }) => new RegExp(positionals[0] ?? '').test(title));
const results = existsSync(RESULTS) ? JSON.parse(readFileSync(RESULTS, 'utf8')) : {};
const counts = { killed: 0, survived: 0, error: 0 };

for (const mutant of chosen) {
  const { title } = mutant;
  if (!values.resume || results[title]?.verdict !== 'killed') {
    results[title] = await tryMutant(mutant);
    writeProjectFile(RESULTS, JSON.stringify(results, null, 2));
  }
  const { verdict, why } = results[title];
  counts[verdict]++;
  console.log(`${verdict.padEnd(9)}${title}\n${' '.repeat(11)}${why}`);
}

console.log(`${counts.killed} killed, ${counts.survived} survived, ${counts.error} errors`);
process.exitCode = chosen.length > 0 && counts.killed === chosen.length ? 0 : 1;
