// The library's parser in three forms, with the syntax that the writer and common site generators add to CommonMark.
import { type BlockContext, type Line, type MarkdownConfig, parser, Strikethrough, Table } from "@lezer/markdown";
import { lazy } from "../support/index.ts";
import { LINK_DEFINITION } from "./escape.ts";

/** Every line is checked against every open container. */
const MAX_DEPTH = 64;
const INDENT = 4;
const COLON = 58;
const OPENING_BRACKET = 91;
const PLAIN_BRACKETS = /^\[[^[\]`\\\n]{0,80}\](?!\()/;
const NUMBERED = /^\d{1,9}[.)] /;

const BLOCKS = `LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList OrderedList ATXHeading
  HTMLBlock SetextHeading`.split(/\s+/);
const INLINES = ["Escape", "Entity", "InlineCode", "HTMLTag", "Emphasis", "HardBreak", "Link", "Image", "LinkEnd"];

/** Whether a line goes on in a container whose content is indented by `indent`. */
function continuesIndented(_: BlockContext, line: Line, indent: number): boolean {
  if (line.indent < line.baseIndent + indent && line.next > -1) return false;
  line.moveBaseColumn(line.baseIndent + indent);
  return true;
}

function addLine(context: BlockContext, { pos, text }: Line, node: string): true {
  context.addElement(context.elt(node, context.lineStart + pos, context.lineStart + text.length));
  context.nextLine();
  return true;
}

const opensDefinition = ({ next, text, pos }: Line): boolean => next === COLON && text[pos + 1] === " ";

const containers: MarkdownConfig = {
  defineNodes: ["Definition", "Indented"].map((name) => ({ name, block: true, composite: continuesIndented })),
  parseBlock: [
    {
      name: "TooDeep",
      before: "LinkReference",
      parse: (context, line) => context.depth >= MAX_DEPTH && addLine(context, line, "Paragraph"),
    },
    {
      // The library's own follows a definition over many lines, in quadratic time, and takes footnotes for them.
      name: "LinkReference",
      parse: (context, line) =>
        line.next === OPENING_BRACKET &&
        LINK_DEFINITION.test(line.text.slice(line.pos).trimEnd()) &&
        addLine(context, line, "LinkReference"),
    },
    {
      // Plain text, admonitions and MDX indent prose, tables and fences, far more often than anyone indents code.
      name: "IndentedCode",
      parse(context, line) {
        if (line.indent < line.baseIndent + INDENT) return false;
        context.startComposite("Indented", line.basePos, INDENT);
        line.moveBaseColumn(line.baseIndent + INDENT);
        return null;
      },
      endLeaf: (context, line) => context.depth > 1 && NUMBERED.test(line.text.slice(line.pos, line.pos + 12)),
    },
    {
      name: "Definition",
      parse(context, line) {
        if (!opensDefinition(line)) return false;
        context.startComposite("Definition", line.pos, line.indent - line.baseIndent + 2);
        line.moveBase(line.pos + 2);
        return null;
      },
      endLeaf: (_, line) => opensDefinition(line),
    },
  ],
};

/** The library takes `[1]` for a link by reference, which would undo the link around it. */
const plainBrackets: MarkdownConfig = {
  parseInline: [
    {
      name: "PlainBrackets",
      before: "Link",
      parse(context, next, at) {
        const brackets = next === OPENING_BRACKET ? PLAIN_BRACKETS.exec(context.slice(at, at + 83))?.[0] : undefined;
        return brackets ? at + brackets.length : -1;
      },
    },
  ],
};

/** Finds blocks alone, in linear time. Markdown inside HTML tags counts too. */
export const blockParser = /* @__PURE__ */ lazy(() =>
  parser.configure([Table, containers, { remove: [...INLINES, "HTMLBlock"] }]),
);

/** Finds all markup within a line. Its time can be quadratic, so it is given short texts. */
export const inlineParser = /* @__PURE__ */ lazy(() =>
  parser.configure([Strikethrough, plainBrackets, { remove: BLOCKS }]),
);

/** Finds links, and the code and escapes that keep brackets from being links. */
export const linkParser = /* @__PURE__ */ lazy(() =>
  inlineParser().configure({ remove: ["Entity", "HTMLTag", "Emphasis", "HardBreak", "Strikethrough"] }),
);
