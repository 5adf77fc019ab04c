import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { relay } from "@webtools/conformance";

export const BIN = fileURLToPath(new URL("../../dist/bin.js", import.meta.url));

/** Client options for the revision that has no sessions and asks in rounds. */
export const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

export const overStdio = (args, env) =>
  new StdioClientTransport({ command: process.execPath, args: [BIN, ...args], env, stderr: "ignore" });
export const overHttp = (url, headers) => new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });

/** A connected client. With `onElicit`, it declares that it can ask the person. */
export async function connect(transport, { onElicit, name = "test", ...options } = {}) {
  const capabilities = onElicit ? { elicitation: {} } : {};
  const client = new Client({ name, version: "1" }, { capabilities, ...options });
  if (onElicit) client.setRequestHandler("elicitation/create", ({ params }) => onElicit(params));
  await client.connect(transport);
  return client;
}

export async function textOf(client, name, input, options) {
  const { content } = await client.callTool({ name, arguments: input }, options);
  return content.map(({ text }) => text).join("");
}

/** A conformance host with one client for each conversation, whose person is reached by elicitation alone. */
export function clientHost({ modelUrl, ask, approve }, transportFor, options) {
  const clients = new Map();
  const onElicit = async ({ message, requestedSchema: { properties } }) =>
    properties.answer
      ? { action: "accept", content: { answer: await ask(message, properties.answer.enum) } }
      : { action: (await approve(message)) ? "accept" : "decline" };
  return {
    async run(run) {
      if (!clients.has(run.scope))
        clients.set(run.scope, await connect(transportFor(run.scope), { onElicit, ...options }));
      const client = clients.get(run.scope);
      const { tools } = await client.listTools();
      await relay(modelUrl, run, {
        tools: tools.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema })),
        execute: (calls) =>
          Promise.all(calls.map(({ name, input }) => textOf(client, name, input, { signal: run.signal }))),
      });
    },
    close: () => Promise.all([...clients.values()].map((client) => client.close())),
  };
}
