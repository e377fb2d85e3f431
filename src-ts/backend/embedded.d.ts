/** A module's wasm in base64, written by the build. */
declare module '#wasm/*' {
  const base64: string;
  export default base64;
}
