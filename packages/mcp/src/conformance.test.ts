import { testConformance } from "../../conformance/src/testing/helpers.ts";
import { serveHttp } from "./index.ts";
import { clientHost, MODERN, overHttp, overStdio } from "./testing/clients.ts";

testConformance({
  name: "mcp over stdio",
  start(setup) {
    const args = ["--options", JSON.stringify(setup.options), ...(setup.approve ? ["--confirm-launch"] : [])];
    return clientHost(setup, () => overStdio(args));
  },
});

function httpDriver(name, headersFor, clientOptions) {
  return {
    name,
    async start(setup) {
      const server = await serveHttp(setup.options, { port: 0, confirmLaunch: Boolean(setup.approve) });
      const host = clientHost(setup, (scope) => overHttp(server.url, headersFor(scope)), clientOptions);
      return { run: host.run, close: () => host.close().finally(server.close) };
    },
  };
}

testConformance(httpDriver("mcp over HTTP with sessions", () => ({})));
// The revision without sessions differs in how it lists, asks, cancels and tells clients apart.
testConformance(
  httpDriver("mcp over HTTP without sessions", (scope) => ({ "Webtools-Scope": scope }), MODERN),
  /schemas|Unicode|person|cancelling|conversations/,
);
