// Negre and Robert's tables of thousands of cycles, on B-233 and B-409.

const ALGORITHMS = [
  ...['double-and-add KK', 'double-and-add LD', 'halve-and-add', 'halve-and-add LD'],
  ...['parallel', 'parallel LD', 'ladder'],
];

const SOURCES = {
  Karatsuba: { place: 'Table 9', cpu: 'Intel Core i5, 2.5 GHz' },
  comb: { place: 'Table 8', cpu: 'Intel Core 2, 2.5 GHz' },
};

/** @type {Record<string, Record<keyof SOURCES, Record<string, number[]>>>} in the order of ALGORITHMS */
const KILOCYCLES = {
  b233: {
    Karatsuba: {
      plain: [246, 252, 165, 169, 131, 133, 244],
      lazy: [220, 228, 150, 155, 116, 122, 229],
      'AB,AC + lazy': [219, 226, 149, 155, 117, 123],
      'AB+CD + lazy': [214, 222, 150, 154, 117, 118, 220],
    },
    comb: {
      plain: [592, 613, 387, 403, 280, 295, 593],
      lazy: [1249, 1179, 651, 855, 335, 315, 637],
      'AB,AC': [558, 928, 858, 887, 270, 289],
      'AB+CD': [542, 553, 375, 386, 273, 277, 549],
    },
  },
  b409: {
    Karatsuba: {
      plain: [917, 940, 667, 719, 466, 478, 924],
      lazy: [906, 959, 723, 708, 458, 474, 886],
      'AB,AC + lazy': [903, 961, 733, 720, 457, 476],
      'AB+CD + lazy': [877, 903, 696, 689, 452, 467, 883],
    },
    comb: {
      plain: [2125, 2192, 1504, 1575, 965, 999, 2190],
      lazy: [2207, 2832, 1706, 1837, 1042, 1104, 2482],
      'AB,AC': [6217, 2917, 2277, 2359, 2311, 1362],
      'AB+CD': [2187, 2296, 1504, 1640, 977, 1014, 2289],
    },
  },
};

/** One for each curve and multiplier. A cell's id is its method's curve and name. */
export const NIST_TABLES = Object.entries(KILOCYCLES).flatMap(([curve, tables]) =>
  /** @type {const} */ (['Karatsuba', 'comb']).map((multiplier) => ({
    id: `${curve}-${multiplier.toLowerCase()}`,
    title: `B-${curve.slice(1)}, ${multiplier} multiplier`,
    multiplier,
    source: SOURCES[multiplier],
    cells: ALGORITHMS.flatMap((algorithm, i) =>
      Object.entries(tables[multiplier])
        .filter(([, row]) => i < row.length)
        .map(([setting, row]) => ({
          id: `${curve} ${algorithm}, ${multiplier}, ${setting}`,
          ...{ algorithm, setting, kilocycles: row[i] },
        })),
    ),
  })),
);
