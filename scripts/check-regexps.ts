// Fails on a regular expression that can take more than linear time, since no deadline can interrupt one.
// Usage: node scripts/check-regexps.ts [parts of paths]
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Expression, parseSync, Visitor } from "oxc-parser";
import { check, type Parameters } from "recheck";
import { root } from "./packages.ts";

export interface RegExpUse {
  source: string;
  flags: string;
  line: number;
}

const NOT_SHIPPED = /\.test\.ts$|\/testing\/|^packages\/(?:bench|conformance)\//;
const SAFE_LIST = join(root, "node_modules/.cache/safe-regexps.json");
/** A comment that starts so, on the line above or the one before that, says why the input is short or ours. */
const EXEMPTION = "// Bounded input:";
/** Stands for a part of a pattern that is known only at run time. */
const PLACEHOLDER = "x";
const MAX_AUTOMATON_CHARS = 100;
/** A repeat up to this bound counts as a constant factor. */
const MAX_CONSTANT_REPEAT = 2048;
/** These stand for Unicode's properties: ASCII, and one character or more of each kind that patterns ask for. */
const SAMPLE_CHARACTERS = `${String.fromCharCode(...Array(128).keys())}éÉßяЯאبกก한あア日ʰ٣²½€©。—“”«»😀\u00a0\u0301\u093e\u200b\u2028`;
// Its limits count steps and not time, so that a busy machine gives the same verdict.
const QUICK_FUZZING: Parameters = {
  checker: "fuzz",
  timeout: 20_000,
  maxIteration: 2,
  maxAttackStringSize: 30_000,
  attackLimit: 15_000_000,
  attackTimeout: null,
  incubationTimeout: null,
  seedingTimeout: null,
};

/** A file's literals and `RegExp` calls, less the exempted ones. Its own constants are filled in. */
export function findRegExps(file: string, code: string): RegExpUse[] {
  const constants = new Map<string, Expression>();
  const found: { start: number; pattern: Expression; flags?: Expression }[] = [];
  const visitCall = (node: { start: number; callee: Expression; arguments: unknown[] }): void => {
    const [pattern, flags] = node.arguments as Expression[];
    if (node.callee.type === "Identifier" && node.callee.name === "RegExp" && pattern)
      found.push({ start: node.start, pattern, flags });
  };
  new Visitor({
    VariableDeclarator({ id, init }) {
      if (id.type === "Identifier" && init) constants.set(id.name, init);
    },
    Literal(node) {
      if ("regex" in node) found.push({ start: node.start, pattern: node });
    },
    NewExpression: visitCall,
    CallExpression: visitCall,
  }).visit(parseSync(file, code).program);

  const lines = code.split("\n");
  return found.flatMap(({ start, pattern, flags }) => {
    const line = code.slice(0, start).split("\n").length;
    const isExempt = lines.slice(Math.max(0, line - 3), line - 1).some((text) => text.trim().startsWith(EXEMPTION));
    if (isExempt) return [];
    const ownFlags = "regex" in pattern ? pattern.regex.flags : "";
    return { source: textOf(pattern, constants), flags: flags ? textOf(flags, constants) : ownFlags, line };
  });
}

function textOf(node: Expression, constants: Map<string, Expression>, isRaw = false): string {
  switch (node.type) {
    case "Literal":
      return "regex" in node ? node.regex.pattern : String(node.value);
    case "TemplateLiteral":
      return node.quasis
        .map(({ value }, index) => {
          const inserted = node.expressions[index];
          return (isRaw ? value.raw : value.cooked) + (inserted ? textOf(inserted, constants) : "");
        })
        .join("");
    case "TaggedTemplateExpression":
      return textOf(node.quasi, constants, true);
    case "BinaryExpression":
      return textOf(node.left as Expression, constants) + textOf(node.right, constants);
    case "ConditionalExpression":
      return textOf(node.consequent, constants);
    case "MemberExpression":
      return "name" in node.property && node.property.name === "source" ? textOf(node.object, constants) : PLACEHOLDER;
    case "Identifier": {
      const value = /^[A-Z]/.test(node.name) && constants.get(node.name);
      return value ? textOf(value, constants) : PLACEHOLDER;
    }
    default:
      return PLACEHOLDER;
  }
}

/** What is wrong with an expression, or "" if it is safe. */
export async function problemOf({ source, flags }: Pick<RegExpUse, "source" | "flags">): Promise<string> {
  const pattern = simplify(source);
  if (!/[*+]/.test(pattern)) return "";
  // The signal covers a crash inside recheck, after which it never answers.
  const checkWith = (options: Parameters) =>
    check(pattern, flags.replace("d", ""), { ...options, signal: AbortSignal.timeout(60_000) });
  // The automaton is exact, but slow on long patterns, and knows no lookarounds or back references.
  let result =
    pattern.length <= MAX_AUTOMATON_CHARS ? await checkWith({ checker: "automaton", timeout: 8000 }) : undefined;
  if (!result || result.status === "unknown") result = await checkWith(QUICK_FUZZING);
  if (result.status === "safe") return "";
  if (result.status === "unknown") return `could not be checked (${result.error.kind})`;
  return `backtracks (${result.complexity.summary}) on ${result.attack.pattern}`;
}

/** The same shape without what makes the analysis slow or wrong: Unicode's tables, and repeats with a small bound. */
function simplify(source: string): string {
  return source
    .replace(/(?<!\\u)\{(\d+)(,?)(\d*)\}/g, (_, least, comma, most) => {
      if (comma && (most === "" || Number(most) > MAX_CONSTANT_REPEAT)) return least === "0" ? "*" : "+";
      if (!comma) return `{${Math.min(2, Number(least))}}`;
      return least === "0" ? "{0,2}" : "{1,2}";
    })
    .replace(/\\p\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]/gi, (part) => {
      if (!/\\p\{/i.test(part)) return part;
      const members = part.replace(/\\p\{[^}]*\}/gi, samplesOf);
      return part.startsWith("[") ? members : `[${members}]`;
    });
}

function samplesOf(property: string): string {
  const members = [...SAMPLE_CHARACTERS].filter((character) => new RegExp(property, "u").test(character));
  return members.map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join("");
}

function readSafeList(): string[] {
  try {
    return JSON.parse(readFileSync(SAFE_LIST, "utf8"));
  } catch {
    return [];
  }
}

if (import.meta.main) {
  const filters = process.argv.slice(2);
  const files = globSync("packages/*/src/**/*.ts", { cwd: root })
    .filter((file) => !NOT_SHIPPED.test(file))
    .filter((file) => filters.length === 0 || filters.some((part) => file.includes(part)));
  const safe = new Set(readSafeList());
  let count = 0;
  for (const file of files.sort()) {
    for (const use of findRegExps(file, readFileSync(join(root, file), "utf8"))) {
      const literal = `/${use.source}/${use.flags}`;
      const problem = safe.has(literal) ? "" : await problemOf(use);
      count++;
      if (problem) console.error(`${file}:${use.line}: ${literal.slice(0, 100)} ${problem}`);
      else safe.add(literal);
      if (problem) process.exitCode = 1;
    }
  }
  mkdirSync(dirname(SAFE_LIST), { recursive: true });
  writeFileSync(SAFE_LIST, JSON.stringify([...safe]));
  if (process.exitCode) console.error(`Rewrite each, or say above it why it is safe: "${EXEMPTION} …".`);
  else console.log(`${count} regular expressions run in linear time.`);
}
