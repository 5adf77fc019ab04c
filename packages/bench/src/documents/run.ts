// ./run bench documents [pdf] [office] [ocr] [--before <an older build's core/dist/index.js>]
import { parseArgs } from "node:util";
import { runParts } from "../parts.ts";
import { benchOcr } from "./ocr.ts";
import { benchOffice } from "./office.ts";
import { benchPdf } from "./pdf.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { before: { type: "string" } } });

await runParts(
  { pdf: () => benchPdf(values.before), office: () => benchOffice(values.before), ocr: benchOcr },
  positionals,
);
