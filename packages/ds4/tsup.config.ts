import { packageBuild } from "../../.config/tsup.ts";

// The bridge is bundled, so that this package and core are all that a host has to install.
export default packageBuild(["src/index.ts", "src/bin.ts"], { noExternal: ["@webtools/bridge"] });
