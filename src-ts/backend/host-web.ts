// host-node.ts for every other runtime.

export function readEnvironment(): undefined {
  return undefined;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function loadAddon(): never {
  throw new Error('this runtime loads no addons');
}
