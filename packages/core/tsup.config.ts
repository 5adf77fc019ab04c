import { collectBundled, describeBundled } from "../../.config/bundled.ts";
import { packageBuild } from "../../.config/tsup.ts";
import { withoutBinaryFormats } from "./build/binary-formats.ts";
import { inlineThreads } from "./build/inline-threads.ts";

// Development dependencies that the source imports are bundled. docs/install.md says which, and why.
export default packageBuild(["src/index.ts", "src/adapter.ts"], {
  esbuildPlugins: [inlineThreads, withoutBinaryFormats, collectBundled],
  onSuccess: describeBundled,
});
