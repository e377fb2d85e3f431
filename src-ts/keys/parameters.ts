/**
 * The curve y² + xy = x³ + x² + b over GF(2)[z]/(z^degree + z^middleDegree + 1), which has twice
 * `order` points. Field elements are big-endian.
 */
export interface BinaryCurveParameters {
  readonly name: string;
  /** The width of a field element and of a scalar. */
  readonly bytes: number;
  readonly degree: number;
  readonly middleDegree: number;
  readonly order: bigint;
  readonly bHex: string;
  /** Compressed, as in SEC1. */
  readonly generatorHex: string;
  readonly generatorYHex: string;
  /** What NIST derived b from. */
  readonly seedHex: string;
  /** The content of the curve's OBJECT IDENTIFIER. */
  readonly oidHex: string;
}

/** sect233r1 */
export const B233: BinaryCurveParameters = {
  name: 'B-233',
  bytes: 30,
  degree: 233,
  middleDegree: 74,
  order: 0x01000000000000000000000000000013e974e72f8a6922031d2603cfe0d7n,
  bHex: '0066647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90ad',
  generatorHex: '0300fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558b',
  generatorYHex: '01006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052',
  seedHex: '74d59ff07f6b413d0ea14b344b20a2db049b50c3',
  oidHex: '2b8104001b',
};

/** sect409r1 */
export const B409: BinaryCurveParameters = {
  name: 'B-409',
  bytes: 52,
  degree: 409,
  middleDegree: 87,
  order:
    0x010000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173n,
  bHex: '0021a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272822f6cd57a55aa4f50ae317b13545f',
  generatorHex:
    '03015d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868a1180515603aeab60794e54bb7996a7',
  generatorYHex:
    '0061b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf4b4f40d2181b3681c364ba0273c706',
  seedHex: '4099b5a457f9d69f79213d094c4bcd4d4262210b',
  oidHex: '2b81040025',
};
