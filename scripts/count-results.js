// The last line of .ci/run, from a folder of NAME.status files and vitest's NAME.json reports.
// A step with no report counts as one check, and one that failed counts at least one failure.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const folder = process.argv[2];
const total = { passed: 0, failed: 0, skipped: 0 };

for (const file of readdirSync(folder).filter((name) => name.endsWith('.status'))) {
  const step = basename(file, '.status');
  const succeeded = Number(readFileSync(join(folder, file), 'utf8')) === 0;
  const path = join(folder, `${step}.json`);
  const report = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  if (!succeeded) console.log(`${step} failed`);
  total.passed += report?.numPassedTests ?? Number(succeeded);
  total.failed += Math.max(report?.numFailedTests ?? 0, Number(!succeeded));
  total.skipped += report?.numPendingTests ?? 0;
}

if (total.skipped > 0) console.log(`${total.skipped} skipped`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
