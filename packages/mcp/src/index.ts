export { createWebTools } from "@webtools/core";
export { type HttpOptions, type HttpServer, serveHttp } from "./http.ts";
export { type ServerOptions, webTools } from "./server.ts";
