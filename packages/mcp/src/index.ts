export { createWebTools } from "@webtools/core";
export { createEndpoint, type McpEndpoint } from "./endpoint.ts";
export { parseServerFlags } from "./flags.ts";
export { createGuard, type Guard } from "./guard.ts";
export { type HttpServer, serveHttp } from "./http.ts";
export { type ServerOptions, webTools } from "./server.ts";
