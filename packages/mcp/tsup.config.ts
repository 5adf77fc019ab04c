import { packageBuild } from "../../.config/tsup.ts";

// The bridge's line reader is bundled, so that this package and core are all that a user has to install.
export default packageBuild(["src/index.ts", "src/bin.ts"], { noExternal: ["@webtools/bridge"] });
