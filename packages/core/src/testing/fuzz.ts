/** fast-check's settings: seeded and quick, or long under `./run test:fuzz`. */
export const fuzz = { seed: 20_261, numRuns: Number(process.env.WEBTOOLS_FUZZ_RUNS ?? 200) };
