import type { Document } from "../content/index.ts";
import type { Diagnosis, ExtractOptions, SearchOffer, SheetOptions } from "../extract/index.ts";
import type { Limits } from "../support/index.ts";

/** What is known of a body before it is read. */
export interface SniffInput {
  /** Its first bytes, one character each. */
  raw: string;
  /** Its first text, after white space, comments and the XML declaration. */
  start: string;
  /** The media type that its signature shows, if it is not text. Otherwise empty. */
  binaryType: string;
  /** The declared media type in lower case, without parameters. */
  declared: string;
  /** From the URL or file name: lower case, without the dot. */
  extension: string;
}

/** What a body turned out to be. */
export interface Content {
  /** Its row in the table of formats. */
  kind: string;
  mediaType: string;
  extension?: string;
}

interface ConvertOptions extends ExtractOptions, SheetOptions {
  /** Asks for a page's main view with its full view beside it, which costs much less than a second conversion. */
  withFullView?: boolean | undefined;
}

export interface ConvertInput extends ConvertOptions {
  body: Uint8Array | string;
  content: Content;
  /** The declared type, for its charset. */
  contentType?: string;
  limits: Pick<Limits, "maxBytes" | "maxPdfPages">;
}

export interface BinaryInput extends ConvertInput {
  body: Uint8Array;
}

export interface TextInput extends ConvertOptions {
  text: string;
  /** The encoding that the text came in. */
  encoding?: string;
  content: Content;
}

/** What came of a body. */
export interface Conversion extends Diagnosis {
  document: Document;
  mediaType: string;
  notes: string[];
  searchOffer?: SearchOffer;
  /** The pages of a PDF that only OCR can read. */
  scannedPages?: number[];
  /** Whether it has no other text. */
  isAllScanned?: boolean;
  /** Present if `withFullView` asked for it. */
  fullView?: Conversion;
}

/** What a format's converter gives. */
export type ConverterResult = Pick<Conversion, "document"> &
  Partial<Omit<Conversion, "fullView">> & { fullView?: ConverterResult };
