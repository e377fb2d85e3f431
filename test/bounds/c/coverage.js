// Finds the code of a module that computes with field elements, and that no proof has run.
const IS_KERNEL = /^field\/p(127|331)\//;
const CALLS_FIELD = /(^|_)fp(2|2x4)?_|^fc_[ep]331_x64_/;
const OPENS_ELEMENT = /getelementptr inbounds %(struct|union)\.fp(2|2x4)?, ptr \S+, i32 0, i32/;

const EXCUSED = {
  schnorr_check_vartime: 'it only negates the x of an affine point, whose bounds have no sign',
};

const usesField = ({ file, callees, body }) =>
  IS_KERNEL.test(file) ||
  OPENS_ELEMENT.test(body) ||
  callees.some((name) => CALLS_FIELD.test(name));

/** The functions that a call of the module can reach without passing an assumed contract. */
function answerable({ functions }, contracts) {
  const assumed = new Set(contracts.filter((contract) => contract.assumed).map(({ name }) => name));
  const called = new Set([...functions.values()].flatMap(({ callees }) => callees));
  const found = new Set([...functions.keys()].filter((name) => !called.has(name)));
  for (const name of found) {
    if (!functions.has(name) || assumed.has(name)) continue;
    for (const callee of functions.get(name).callees) found.add(callee);
  }
  return [...found].filter((name) => functions.has(name) && !assumed.has(name));
}

export const unproved = (module, contracts, reached) =>
  answerable(module, contracts).filter(
    (name) => usesField(module.functions.get(name)) && !reached.has(name) && !EXCUSED[name],
  );
