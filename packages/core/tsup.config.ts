import { collectBundled, describeBundled } from "../../.config/bundled.ts";
import { packageBuild } from "../../.config/tsup.ts";
import { withoutBinaryFormats } from "./build/binary-formats.ts";
import { inlineThreads } from "./build/inline-threads.ts";
import { withoutDefaultAdapter } from "./build/selector-adapter.ts";

// Development dependencies that the source imports are bundled. docs/install.md says which, and why.
export default packageBuild(["src/index.ts", "src/adapter.ts"], {
  esbuildPlugins: [inlineThreads, withoutBinaryFormats, withoutDefaultAdapter, collectBundled],
  // `withoutDefaultAdapter` decides on this one.
  noExternal: ["domhandler"],
  // Less text loads sooner. Names stay for stack traces, and lines stay short because Node prints the one that throws.
  esbuildOptions: (options) => Object.assign(options, { minifyWhitespace: true, lineLimit: 160 }),
  onSuccess: describeBundled,
});
