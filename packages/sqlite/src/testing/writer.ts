// Writes pages into an index, and prints a line after each.
import { writeSync } from "node:fs";
import { openIndex } from "@webtools/sqlite";

const [path, pages] = process.argv.slice(2);
const index = openIndex(path);
const site = index.addSite({});
for (let n = 0; n < Number(pages); n++) {
  const url = `page${n}`;
  const markdown = `${url} ${"tide ".repeat(2000)}end`;
  const terms = { title: "", headings: "", text: markdown };
  index.save(site, { url }, { page: { title: url, markdown }, terms, run: 1 });
  writeSync(1, "written\n");
}
index.close();
