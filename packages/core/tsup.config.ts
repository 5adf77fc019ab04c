import { packageBuild } from "../../.config/tsup.ts";
import { withoutBinaryFormats } from "./build/binary-formats.ts";
import { inlineThreads } from "./build/inline-threads.ts";
import { describeBundled } from "./build/notices.ts";

export default packageBuild(["src/index.ts", "src/adapter.ts"], {
  esbuildPlugins: [inlineThreads, withoutBinaryFormats],
  onSuccess: describeBundled,
});
