/** fast-check's settings: seeded and quick, or longer with WEBTOOLS_FUZZ_RUNS. */
export const fuzz = { seed: 20_261, numRuns: Number(process.env.WEBTOOLS_FUZZ_RUNS ?? 100) };
