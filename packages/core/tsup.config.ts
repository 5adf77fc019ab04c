import { packageBuild } from "../../.config/tsup.ts";
import { inlineThreads, writeNotices } from "./build/inline-threads.ts";

export default packageBuild(["src/index.ts", "src/adapter.ts"], {
  esbuildPlugins: [inlineThreads],
  onSuccess: async () => writeNotices("dist/THIRD-PARTY-NOTICES.txt"),
});
