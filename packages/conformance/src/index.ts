export { type Driver, type Host, type Setup, toolkitOptions } from "./driver.ts";
export {
  type Conversation,
  type Reply,
  type ScriptedModel,
  startScriptedModel,
} from "./model.ts";
export { type ProviderDriver, providerSuite } from "./providers.ts";
export { relay } from "./relay.ts";
export { type Site, startSite } from "./site.ts";
export { conformanceSuite, type Suite } from "./suite.ts";
export type { ToolCall } from "./wire.ts";
