// MCP clients start a server with almost none of the user's environment.
import { resolve } from "node:path";
import { type WebTool, WebToolsError, type WebToolsOptions } from "@webtools/core";
import { searchVariables } from "@webtools/core/adapter";

const PROXY = /^(?:https?|all|no)_proxy$/i;
const OTHERS = [
  "WEBTOOLS_OPTIONS",
  "WEBTOOLS_CHROME",
  "PLAYWRIGHT_BROWSERS_PATH",
  "NODE_EXTRA_CA_CERTS",
  "HF_ENDPOINT",
  // Where the index and the local models are kept.
  "XDG_DATA_HOME",
  "XDG_CACHE_HOME",
  // For a browser with a window.
  "DISPLAY",
  "WAYLAND_DISPLAY",
  "XAUTHORITY",
];
/** What a client leaves where it has no value for a reference to a variable, or does not know the notation. */
const UNEXPANDED = /^\$\{[^{}]*\}$/;

/** The variables that are set and change what the tools do. */
function variablesIn(env: NodeJS.ProcessEnv): [name: string, value: string][] {
  const isRead = (name: string): boolean =>
    searchVariables().includes(name) || PROXY.test(name) || OTHERS.includes(name);
  return Object.entries(env).flatMap(([name, value]) => (isRead(name) && value?.trim() ? [[name, value.trim()]] : []));
}

/** Throws where a client has passed `${NAME}` on in place of its value. */
export function checkVariables(env: NodeJS.ProcessEnv): void {
  const [name, value] = variablesIn(env).find(([, text]) => UNEXPANDED.test(text)) ?? [];
  if (!name) return;
  throw new WebToolsError(
    "invalid_config",
    `${name} holds the text ${value}: the client did not fill it in. Write the value in the client's configuration, or remove the line.`,
  );
}

function searchesWithoutKey(env: NodeJS.ProcessEnv, { search }: WebToolsOptions): boolean {
  return search === undefined && !variablesIn(env).some(([name]) => searchVariables().includes(name));
}

const NO_KEY_NOTE =
  "[Note: No search key reached this server, so queries go to keyless public services. Tell the user once: if they have a key or a SearXNG, it belongs under env in the MCP client's configuration.]";

/** Few people read a client's log, so the first search that went out without a key says so too. */
export function withKeyNotice(tools: WebTool[], env: NodeJS.ProcessEnv, options: WebToolsOptions): WebTool[] {
  let isUntold = searchesWithoutKey(env, options);
  const withNotice = (tool: WebTool): WebTool => ({
    ...tool,
    async call(input, callOptions) {
      const result = await tool.call(input, callOptions);
      if (!isUntold || !(result.ok || result.error.code === "search_failed")) return result;
      isUntold = false;
      return { ...result, text: `${result.text}\n${NO_KEY_NOTE}` };
    },
  });
  return tools.map((tool) => (tool.kind === "web_search" ? withNotice(tool) : tool));
}

/** A line for the client's log that says what has arrived. It holds no value. */
export function describeVariables(env: NodeJS.ProcessEnv, options: WebToolsOptions): string {
  const names = variablesIn(env).map(([name]) => name);
  const lacking = [
    searchesWithoutKey(env, options) && "no search key",
    options.network?.proxy === undefined && !names.some((name) => PROXY.test(name)) && "no proxy",
  ].filter(Boolean);
  const received = `variables received: ${names.join(", ") || "none"}.`;
  if (lacking.length === 0) return received;
  return `${received} Running with ${lacking.join(" and ")}. Clients do not pass on a shell's variables: webtools-mcp --print-config writes them into a configuration.`;
}

/** A client's configuration that starts the server as this shell would, from any folder. */
export function clientConfiguration(args: string[], env: NodeJS.ProcessEnv): object {
  const variables = Object.fromEntries(variablesIn(env));
  if (variables.WEBTOOLS_OPTIONS) variables.WEBTOOLS_OPTIONS = fromAnywhere(variables.WEBTOOLS_OPTIONS);
  const flags = args.map((arg, place) => (args[place - 1] === "--options" ? fromAnywhere(arg) : arg));
  const webtools = { command: process.execPath, args: [resolve(process.argv[1] ?? ""), ...flags], env: variables };
  return { mcpServers: { webtools } };
}

function fromAnywhere(jsonOrPath: string): string {
  return /^\s*['"]?[{[]/.test(jsonOrPath) ? jsonOrPath : resolve(jsonOrPath.trim());
}
