/**
 * Whether this is Cloudflare's workerd or Vercel's Edge runtime. They compile no wasm from bytes and
 * have no threads. They drop a request's timers when the request ends, so one request must never
 * wait for a promise of another.
 */
export function isEdge(): boolean {
  return globalThis.navigator?.userAgent === 'Cloudflare-Workers' || 'EdgeRuntime' in globalThis;
}
