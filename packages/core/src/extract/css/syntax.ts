/// <reference path="./css-tree.d.ts" />
// Groups the library's tokens into statements. Its parser costs four times as much, for a tree that would be thrown away.
import { tokenize, tokenTypes } from "css-tree/tokenizer";

/** What ends a statement. The end of the text counts as a semicolon. */
export type Terminator = ";" | "{" | "}";

const MAX_VALUE_CHARS = 200;

/** Visits each declaration, selector list and at-rule, without its comments. */
export function forEachStatement(css: string, visit: (text: string, terminator: Terminator) => void): void {
  let beforeComment = "";
  let from = 0;
  let openParentheses = 0;
  tokenize(css, (type, start, end) => {
    switch (type) {
      case tokenTypes.Function:
      case tokenTypes.LeftParenthesis:
        openParentheses++;
        break;
      case tokenTypes.RightParenthesis:
        openParentheses = Math.max(0, openParentheses - 1);
        break;
      case tokenTypes.Comment:
      case tokenTypes.CDO:
      case tokenTypes.CDC:
        beforeComment += css.slice(from, start);
        from = end;
        break;
      case tokenTypes.Semicolon:
      case tokenTypes.LeftCurlyBracket:
      case tokenTypes.RightCurlyBracket:
        if (openParentheses > 0) break;
        visit(beforeComment + css.slice(from, start), css[start] as Terminator);
        beforeComment = "";
        from = end;
    }
  });
  visit(beforeComment + css.slice(from), ";");
}

/** The property that a statement declares, in lower case, or "". */
export const declaredName = (statement: string): string =>
  statement
    .slice(0, Math.max(0, statement.indexOf(":")))
    .trim()
    .toLowerCase();

/** A declaration's value in lower case, apart from its priority. */
export function declaredValue(statement: string): { value: string; isImportant: boolean } {
  const written = statement
    .slice(statement.indexOf(":") + 1)
    .trim()
    .toLowerCase();
  const bang = written.endsWith("important") ? written.lastIndexOf("!") : -1;
  const value = bang < 0 ? written : written.slice(0, bang).trimEnd();
  return { value: value.slice(0, MAX_VALUE_CHARS), isImportant: bang >= 0 };
}
