import * as fourq from 'fast-curves/fourq';

/** Every curve that is benchmarked, with its entry point's name and exports. */
export const CURVES = [{ name: 'FourQ', entry: 'fourq', ...fourq }];
