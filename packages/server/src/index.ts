export type { ServerLimits } from "./limits.ts";
export type { LogLine } from "./middleware.ts";
export { type Server, type ServerOptions, serve } from "./serve.ts";
