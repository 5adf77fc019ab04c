import { packageBuild } from "../../.config/tsup.ts";
import { inlineThreads } from "./build/inline-threads.ts";
import { collectNotices, writeNotices } from "./build/notices.ts";

// zod and css-select are development dependencies, and so are bundled: loading their hundred files slowed every start.
export default packageBuild(["src/index.ts", "src/adapter.ts"], {
  esbuildPlugins: [inlineThreads, collectNotices],
  onSuccess: async () => writeNotices("dist/THIRD-PARTY-NOTICES.txt"),
});
