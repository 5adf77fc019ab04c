export type { ServerLimits } from "./limits.ts";
export type { LogLine } from "./middleware.ts";
export { type ServeOptions, type Server, serve } from "./serve.ts";
