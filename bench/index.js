// npm run bench [-- section ...]
import { cpus } from 'node:os';
import { estimateArm } from './arm/index.js';
import { estimateAvx512 } from './avx512.js';
import { compareBatches } from './batches.js';
import { timeJobs } from './batches-jobs.js';
import { timeSizes } from './batches-sizes.js';
import { timeCalls } from './calls.js';
import { compareCrrl } from './crrl.js';
import { compareEmscripten } from './emscripten.js';
import { compareHashes } from './hashes.js';
import { timeLongMessages } from './long-messages.js';
import { compareMethods } from './methods.js';
import { compareNist } from './nist.js';
import { comparePeers } from './peers.js';
import { compareProtocols, timeSums } from './protocols.js';
import { comparePsi } from './psi.js';
import { compareQubic } from './qubic.js';
import { timeRequests } from './requests.js';
import { compareServers } from './server.js';
import { measureStack } from './stack.js';
import { compareStartup } from './startup.js';

/** @type {Record<string, () => unknown>} */
const SECTIONS = {
  peers: comparePeers,
  startup: compareStartup,
  calls: timeCalls,
  methods: compareMethods,
  crrl: compareCrrl,
  nist: compareNist,
  arm: estimateArm,
  avx512: estimateAvx512,
  psi: comparePsi,
  qubic: compareQubic,
  protocols: compareProtocols,
  sums: timeSums,
  stack: measureStack,
  batches: compareBatches,
  requests: timeRequests,
  server: compareServers,
  jobs: timeJobs,
  sizes: timeSizes,
  hashes: compareHashes,
  messages: timeLongMessages,
  emscripten: compareEmscripten,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['peers', 'nist', 'startup'];
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(`Unknown section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}. "×" is times faster than.\n`);
for (const name of wanted) await SECTIONS[name]();
