// Does what an MCP client does with a configuration: starts the server that it names, lists the tools and calls one.
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [query, file = new URL("mcp.json", import.meta.url)] = process.argv.slice(2);
const config = JSON.parse(readFileSync(file, "utf8"));
const { command, args, env: references } = (config.mcpServers ?? config.servers).webtools;

// A client passes on only the variables that the configuration names, each in its own notation.
const expand = (reference: string) =>
  reference.replace(/^\$\{(?:env:)?(\w+)(?::-)?\}$/, (_, name) => process.env[name] ?? "");
const env = Object.fromEntries(Object.entries<string>(references).map(([name, value]) => [name, expand(value)]));

const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command, args, env }));
try {
  const { tools } = await client.listTools();
  console.log(`Tools: ${tools.map(({ name }) => name).join(", ")}\n`);
  const { content, isError } = await client.callTool({ name: "web_search", arguments: { query, read: true } });
  for (const part of content) if (part.type === "text") console.log(part.text);
  process.exitCode = isError ? 1 : 0;
} finally {
  await client.close();
}
