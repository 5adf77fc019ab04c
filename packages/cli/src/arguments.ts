import { WebToolsError, type WebToolsOptions } from "@webtools/core";
import { loadOptions, suggestName, withDefaultIndex } from "@webtools/core/adapter";

// An import would load all that node:util offers, which slows every start.
const { parseArgs } = process.getBuiltinModule("node:util");

const FLAGS = {
  query: { type: "string", short: "q" },
  alternatives: { type: "string", short: "a", multiple: true },
  view: { type: "string" },
  offset: { type: "string" },
  "no-links": { type: "boolean" },
  raw: { type: "boolean" },
  csv: { type: "boolean" },
  table: { type: "string" },
  header: { type: "string", short: "H", multiple: true },
  session: { type: "string" },
  submit: { type: "boolean" },
  follow: { type: "boolean" },
  out: { type: "string", short: "o" },
  format: { type: "string" },
  "max-pages": { type: "string" },
  "max-depth": { type: "string" },
  concurrency: { type: "string" },
  delay: { type: "string" },
  "show-skipped": { type: "boolean" },
  index: { type: "string" },
  list: { type: "boolean" },
  remove: { type: "boolean" },
  changes: { type: "boolean" },
  diff: { type: "boolean" },
  "ignore-robots": { type: "boolean" },
  render: { type: "string" },
  url: { type: "string" },
  type: { type: "string" },
  include: { type: "string", multiple: true },
  exclude: { type: "string", multiple: true },
  limit: { type: "string" },
  site: { type: "string" },
  recency: { type: "string" },
  read: { type: "boolean" },
  provider: { type: "string", multiple: true },
  "max-chars": { type: "string" },
  "allow-private": { type: "boolean" },
  timeout: { type: "string" },
  "no-browser": { type: "boolean" },
  embedder: { type: "string" },
  reranker: { type: "string" },
  options: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Nothing else waits for this process's event loop, so a thread is not worth its start on an ordinary page. */
const INLINE_BYTES = 1024 * 1024;

type FlagName = keyof typeof FLAGS;

const READING: FlagName[] = ["query", "alternatives", "view", "offset", "no-links", "raw", "csv", "table"];
const CRAWLING: FlagName[] = ["max-pages", "max-depth", "concurrency", "delay", "include", "exclude", "show-skipped"];

/** Each command with the flags that only some commands take. */
const COMMANDS: Record<string, FlagName[]> = {
  fetch: [...READING, "render", "follow", "ignore-robots", "header", "include", "exclude"],
  browser: ["query", "offset", "view", "submit", "session", "out"],
  map: ["query", "alternatives", "offset", "raw", "render", "ignore-robots"],
  crawl: [...CRAWLING, "out", "format", "view", "render", "ignore-robots"],
  index: [...CRAWLING, "list", "remove", "changes", "diff", "view", "render", "ignore-robots"],
  extract: [...READING, "url", "type", "include", "exclude"],
  search: ["limit", "site", "recency", "read", "provider"],
  doctor: ["provider"],
};

export type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

export interface Invocation {
  command: string;
  operands: string[];
  flags: Flags;
}

export function parseArguments(argv: string[]): Invocation {
  const { values: flags, positionals } = parseFlags(argv);
  const [command = "help", ...operands] = positionals;
  if (flags.version) return { command: "version", operands, flags };
  if (flags.help || command === "help") return { command: "help", operands, flags };
  const own = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : undefined;
  if (!own) {
    const hint = /[./]/.test(command)
      ? "To read it, put fetch or extract before it."
      : suggestName(command, Object.keys(COMMANDS));
    throw usageError(`There is no command "${command.replace(/(?<![^/])[^/]*@/, "")}". ${hint}`);
  }
  const misplaced = Object.values(COMMANDS)
    .flat()
    .find((name) => name in flags && !own.includes(name));
  if (misplaced) throw usageError(`${command} does not take --${misplaced}.`);
  if (flags.csv || flags.table !== undefined) return { command, operands, flags: csvFlags(flags) };
  return { command, operands, flags };
}

/** The tables come from the data view. */
function csvFlags(flags: Flags): Flags {
  const other = (["json", "query", "alternatives", "offset", "max-chars"] as const).find((name) => name in flags);
  if (other) throw usageError(`--csv prints whole tables, so it does not go with --${other}.`);
  if (flags.view && flags.view !== "data") throw usageError(`--csv does not go with --view ${flags.view}.`);
  if (!/^[1-9]\d{0,8}$/.test(flags.table?.trim() ?? "1")) throw usageError("--table takes a number from 1 up.");
  return { ...flags, csv: true, view: "data" };
}

function parseFlags(argv: string[]): { values: Flags; positionals: string[] } {
  // No flag begins with a digit, and operands such as the distance -40,0 do. No argument can hold the zero that marks them.
  const marked = argv.map((argument) => argument.replace(/^(?=-\d)/, "\0"));
  const { tokens } = parseArgs({ args: marked, options: FLAGS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "option" && !Object.hasOwn(FLAGS, token.name)) {
      throw usageError(
        `There is no flag ${token.rawName}. ${suggestName(
          token.rawName,
          Object.keys(FLAGS).map((name) => `--${name}`),
        )}`,
      );
    }
  }
  // Queries such as "->>" start with a dash, which the strict parser takes only after an equals sign.
  const options = tokens.flatMap((token) =>
    token.kind === "option" ? `--${token.name}${token.value === undefined ? "" : `=${token.value}`}` : [],
  );
  const operands = tokens.flatMap((token) => (token.kind === "positional" ? token.value : []));
  const withoutValue = tokens.findLast(
    (token) => token.kind === "option" && token.value === undefined && FLAGS[token.name as FlagName].type === "string",
  );
  if (withoutValue?.kind === "option") throw usageError(`${withoutValue.rawName} needs a value.`);
  const args = [...options, "--", ...operands].map((argument) => argument.replace("\0", ""));
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw usageError(`${(error as Error).message}.`);
  }
}

/** The toolkit's options: those of `--options`, with the other flags laid over them. */
export function optionsOf(flags: Flags): WebToolsOptions {
  const options = withDefaultIndex(loadOptions(flags.options));
  const limits = { maxInlineBytes: INLINE_BYTES, ...options.limits };
  // Whoever types the command is the developer, so the cap that guards a model's context gives way.
  if (flags.raw || flags["max-chars"] !== undefined) limits.maxChars = Number.MAX_SAFE_INTEGER;
  if (flags.timeout !== undefined) limits.timeoutMs = millisecondsOf(flags.timeout, "timeout");
  return {
    ...options,
    tools: ["web_fetch", "web_search"],
    limits,
    network: {
      ...options.network,
      ...(flags["allow-private"] && { allowPrivate: true }),
      ...(flags["ignore-robots"] && { robots: false }),
    },
    ...(flags.index !== undefined && { index: flags.index }),
    ...(flags.render && { browser: { ...options.browser, render: flags.render } }),
    ...(flags["no-browser"] && { browser: false }),
    ...(flags.provider && { search: flags.provider.flatMap((names) => names.split(",")) }),
    ...(flags.embedder && { embedder: flags.embedder }),
    ...(flags.reranker && { reranker: flags.reranker }),
  } as WebToolsOptions;
}

export function millisecondsOf(duration: string, flag: FlagName): number {
  const [, amount, unit] = /^([\d.]+)\s*(ms|s)?$/.exec(duration.trim()) ?? [];
  if (!Number(amount)) throw usageError(`--${flag} takes seconds, as in --${flag} 10.`);
  return Number(amount) * (unit === "ms" ? 1 : 1000);
}

export function usageError(problem: string): WebToolsError {
  return new WebToolsError("invalid_input", `${problem} See webtools --help.`);
}
