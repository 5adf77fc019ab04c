import { packageBuild } from "../../.config/tsup.ts";

// The MCP endpoint and its guard are bundled, so that this package and core are all that a user has to install.
export default packageBuild(["src/index.ts", "src/bin.ts"], { noExternal: ["@webtools/mcp"] });
