import { collectBundled, describeBundled } from "../../.config/bundled.ts";
import { packageBuild } from "../../.config/tsup.ts";

export default packageBuild(["src/index.ts"], { esbuildPlugins: [collectBundled], onSuccess: describeBundled });
