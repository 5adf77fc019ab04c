// PowerPoint 97 to 2003. The library would give no slides, tables, links or symbols, and the shapes as they were added.

import type { Block, RichText } from "../../../document/index.ts";
import { absoluteUrl } from "../../links.ts";
import type { Spend } from "../budget.ts";
import { fileError } from "../errors.ts";
import type { FileNotes } from "../notes.ts";
import { type Slide, slideBlocks } from "../slides.ts";
import { linesOf } from "../text.ts";
import { numberAt, openRecords, type PptRecord, type RecordsById, recordIn, recordsIn, wideText } from "./records.ts";
import { type PptFile, type PptShape, readShapes } from "./shapes.ts";
import { TEXT } from "./text.ts";

/** A slide, a master or a page of notes, with the texts that the list of them holds for it. */
interface ListedPage {
  record: PptRecord | undefined;
  outline: PptRecord[][];
}

const USER = { token: 12, lastSave: 16, bytes: 20 };
const TOKEN = { plain: 0xe391c05f, encrypted: 0xf3d1c4df };
const DOCUMENT = { environment: 1010, objects: 1033, link: 4055, linkId: 4051, list: 4080, entry: 1011 };
const FONT = { list: 2005, name: 4023 };
const LIST = { slides: 0, masters: 1, notes: 2 };
const SLIDE = { settings: 1007, showing: 1017, footers: 4057, footerSettings: 4058 };
const STRING = 4026;
const SLIDES_FOOTERS = 3;
const LINK_TARGET = 1;
/** The flags that show a fixed date, a header and a footer, in the order of their strings. */
const FOOTER_FLAGS = [0b101, 0b10000, 0b100000];
/** The date, number, footer and header. */
const MARGIN_PLACEHOLDERS = [7, 8, 9, 10];
const SHOWS_MASTER = 1;
const IS_HIDDEN = 4;
/** In hexadecimal: the headers of a comment and of a text's list styles, and a style that turns numbering on. */
const COMMENT = "0f00e02e";
const LIST_STYLES = "0000ac0f";
const NUMBERED = /(?:0000000[23]|0000800[23]ffff)0100/;
const LIST_STYLE_BYTES = 200;

/** `user` is the stream that says where the last save ends. */
export function readPpt(stream: Buffer, user: Buffer, notes: FileNotes, spend: Spend): Block[] {
  // PowerPoint 95 has the same streams, with other records.
  const token = user.length >= USER.bytes ? user.readUInt32LE(USER.token) : 0;
  if (token !== TOKEN.plain) throw fileError(token === TOKEN.encrypted ? "encrypted" : "unsupported");
  const { root, byId } = openRecords(stream, user.readUInt32LE(USER.lastSave), spend);
  if (!root) throw fileError("malformed");
  noteExtensions(stream, notes);
  const fonts = recordsIn(recordIn(root, DOCUMENT.environment, FONT.list), FONT.name).map(({ data }) => wideText(data));
  const file: PptFile = { fonts, links: readLinks(root), notes, spend };
  const list = (instance: number) => readList(withInstance(root, DOCUMENT.list, instance), byId);
  const [masters, notePages] = [list(LIST.masters), list(LIST.notes)];
  const commonFooters = withInstance(root, SLIDE.footers, SLIDES_FOOTERS);

  /** Each page is read once, however many refer to it. */
  function takeShapes(pages: Map<number, ListedPage>, id: number): PptShape[] {
    const { record, outline = [] } = pages.get(id) ?? {};
    pages.delete(id);
    spend((record?.data.length ?? 0) / 8);
    return readShapes(record, outline, file);
  }

  const pages = list(LIST.slides);
  const slides = [...pages].map(([id, { record }]): Slide => {
    if (!record) notes.remarks.add("Some slides are damaged, and show as empty.");
    const settings = recordIn(record, SLIDE.settings);
    const shapes = takeShapes(pages, id);
    const showsMaster = (settings?.data[20] ?? 0) & SHOWS_MASTER;
    const template = showsMaster ? takeShapes(masters, numberAt(settings, 12)) : [];
    return {
      isHidden: ((recordIn(record, SLIDE.showing)?.data[10] ?? 0) & IS_HIDDEN) !== 0,
      blocks: contentOf(shapes),
      speakerNotes: contentOf(takeShapes(notePages, numberAt(settings, 16))),
      footers: [
        ...shapes.filter(isInMargin).map(textOf),
        ...readFooters(recordIn(record, SLIDE.footers) ?? commonFooters),
      ],
      templateTexts: template.filter(({ placeholder }) => placeholder === 0).map(textOf),
    };
  });
  return slideBlocks(slides);
}

/** Later versions keep their additions in tags at many depths. They are not read, so their headers are looked for. */
function noteExtensions(stream: Buffer, notes: FileNotes): void {
  if (stream.includes(COMMENT, 0, "hex")) notes.omitted.add("comments");
  for (let at = stream.indexOf(LIST_STYLES, 0, "hex"); at >= 0; at = stream.indexOf(LIST_STYLES, at + 1, "hex")) {
    const isNumbered = NUMBERED.test(stream.toString("hex", at, at + LIST_STYLE_BYTES));
    if (isNumbered) notes.remarks.add("Numbered lists show with bullets.");
  }
}

const isInMargin = ({ placeholder }: PptShape): boolean => MARGIN_PLACEHOLDERS.includes(placeholder);
const contentOf = (shapes: PptShape[]): Block[] => shapes.flatMap((shape) => (isInMargin(shape) ? [] : shape.blocks));
const textOf = ({ blocks }: PptShape): RichText => linesOf(blocks);

const withInstance = (parent: PptRecord | undefined, type: number, wanted: number): PptRecord | undefined =>
  recordsIn(parent, type).find(({ instance }) => instance === wanted);

/** The pages by their ids, in the order in which they are shown. */
function readList(list: PptRecord | undefined, byId: RecordsById): Map<number, ListedPage> {
  const pages = new Map<number, ListedPage>();
  let outline: PptRecord[][] = [];
  for (const record of recordsIn(list)) {
    if (record.type === DOCUMENT.entry) {
      outline = [];
      pages.set(numberAt(record, 12), { record: byId.get(numberAt(record)), outline });
    } else if (record.type === TEXT.header) outline.push([record]);
    else outline.at(-1)?.push(record);
  }
  return pages;
}

function readLinks(root: PptRecord): PptFile["links"] {
  const links = recordsIn(recordIn(root, DOCUMENT.objects), DOCUMENT.link);
  const targetOf = (link: PptRecord) => absoluteUrl(wideText(withInstance(link, STRING, LINK_TARGET)?.data));
  return new Map(links.map((link) => [numberAt(recordIn(link, DOCUMENT.linkId)), targetOf(link)]));
}

function readFooters(footers: PptRecord | undefined): string[] {
  const shown = numberAt(recordIn(footers, SLIDE.footerSettings)) >> 16;
  return FOOTER_FLAGS.flatMap((flags, index) =>
    (shown & flags) === flags ? wideText(withInstance(footers, STRING, index)?.data) : [],
  );
}
