// host-node.ts for every other runtime.

export function readEnvironment(): undefined {
  return undefined;
}

export function loadAddon(): never {
  throw new Error('this runtime loads no addons');
}
