// Type-checks the manual's TypeScript samples and follows its relative links: `node scripts/doc-samples.ts [folder]`.
import { globSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { readDocument } from "./docs/document.ts";
import { linkProblems } from "./docs/links.ts";
import { typeProblems } from "./docs/types.ts";

const PAGES = ["*.md", "docs/*.md", "examples/README.md", "packages/*/README.md", "packages/*/{go,python}/README.md"];

const root = resolve(process.argv[2] ?? join(import.meta.dirname, ".."));
const documents = globSync(PAGES, { cwd: root })
  .sort()
  .map((path) => readDocument(join(root, path)));
if (documents.length === 0) throw new Error(`${root} has no pages to check.`);

const problems = [...typeProblems(documents), ...documents.flatMap((document) => linkProblems(document, root))];
for (const { path, line, message } of problems) console.error(`${relative(root, path)}:${line}: ${message}`);

const sampleCount = documents.flatMap(({ samples }) => samples).length;
if (problems.length === 0) console.log(`The links and ${sampleCount} samples of ${documents.length} pages hold.`);
process.exitCode = problems.length > 0 ? 1 : 0;
