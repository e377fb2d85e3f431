/** Computes the value once for each list of arguments, which are told apart as strings. */
export function memoize(compute) {
  const values = new Map();
  return (...args) => {
    const key = args.join(' ');
    if (!values.has(key)) values.set(key, compute(...args));
    return values.get(key);
  };
}
