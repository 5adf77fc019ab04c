export type { Differences } from "./differences.ts";
export { type Driver, type Host, type Run, type Setup, toolkitOptions } from "./driver.ts";
export {
  type Conversation,
  type Reply,
  type ScriptedModel,
  type ScriptedModelOptions,
  startScriptedModel,
} from "./model.ts";
export { type ProviderDriver, type ProviderHost, type ProviderTraits, providerSuite } from "./providers.ts";
export { relay, type ToolHost } from "./relay.ts";
export { type Site, startSite } from "./site.ts";
export { conformanceSuite, type Suite, type SuiteOptions } from "./suite.ts";
export type { ToolCall, ToolDefinition } from "./wire.ts";
