import { packageBuild } from "../../.config/tsup.ts";
import { withoutBinaryFormats } from "./build/binary-formats.ts";
import { inlineThreads } from "./build/inline-threads.ts";
import { collectNotices, writeNotices } from "./build/notices.ts";

// zod, css-select and chardet are development dependencies, and so are bundled: loading their hundred files slowed every start.
export default packageBuild(["src/index.ts", "src/adapter.ts"], {
  esbuildPlugins: [inlineThreads, withoutBinaryFormats, collectNotices],
  onSuccess: async () => writeNotices("dist/THIRD-PARTY-NOTICES.txt"),
});
