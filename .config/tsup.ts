import type { Options } from "tsup";

/** The build of every package. Types come from `tsc`, because tsup cannot emit them on TypeScript 7. */
export const packageBuild = (entry: string[], extra: Options = {}): Options => ({
  entry,
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  silent: true,
  ...extra,
});
