import { relay, toolkitOptions } from "@webtools/conformance";
import { testConformance } from "../../conformance/src/testing/helpers.ts";
import { serve } from "./index.ts";

// The host knows the tools from the OpenAPI document alone.
testConformance({
  name: "server",
  async start(setup) {
    const server = await serve(toolkitOptions(setup), { port: 0 });
    const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
    const operations = Object.entries(paths).map(([path, { post }]) => ({ path, ...post }));
    const tools = operations.map(({ operationId, description, requestBody }) => ({
      name: operationId,
      description,
      parameters: requestBody.content["application/json"].schema,
    }));
    async function call({ name, input }, { scope, signal }) {
      const { path } = operations.find(({ operationId }) => operationId === name);
      const request = { method: "POST", body: JSON.stringify(input), headers: { "webtools-scope": scope }, signal };
      return (await (await fetch(server.url + path, request)).json()).text;
    }
    return {
      run: (run) =>
        relay(setup.modelUrl, run, { tools, execute: (calls) => Promise.all(calls.map((each) => call(each, run))) }),
      close: server.close,
    };
  },
});
