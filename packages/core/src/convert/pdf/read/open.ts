import { getDocumentProxy } from "unpdf";
import { WebToolsError } from "../../../errors/index.ts";
import { readCMap } from "../../binary/assets.ts";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<Pdf["getPage"]>>;

type DecoderLoader = (fileName: string) => Promise<Uint8Array>;

/** PDF.js asks this for the data that it does not hold. It needs no fonts, since nothing is drawn. */
class PdfData {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind === "cMapUrl") return new Uint8Array(readCMap(filename));
    const loadDecoder: DecoderLoader = Reflect.get(globalThis, Symbol.for("unpdf.loadImageDecoder"));
    if (kind === "wasmUrl") return loadDecoder(filename);
    throw new Error(`No ${filename}`);
  }
}

/** PDF.js hands each font to a browser. Where there is none to take it, it makes a style rule of it, and then fails. */
function withoutFontLoading(): never {
  Reflect.set(globalThis, "FontFace", class {});
  return { fonts: new Set() } as never;
}

/** Opens a PDF, with its images up to a number of pixels. Throws `unsupported_content`. */
export async function openPdf(body: Uint8Array, maxImagePixels: number): Promise<Pdf> {
  try {
    // A copy, since PDF.js takes the buffer over.
    return await getDocumentProxy(new Uint8Array(body), {
      verbosity: 0,
      useSystemFonts: false,
      fontExtraProperties: true,
      // Otherwise the outline of every glyph is computed.
      disableFontFace: false,
      ownerDocument: withoutFontLoading(),
      maxImageSize: maxImagePixels,
      isOffscreenCanvasSupported: false,
      isImageDecoderSupported: false,
      BinaryDataFactory: PdfData,
      cMapPacked: true,
    });
  } catch (error) {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    const cause = isLocked ? "This PDF is locked with a password." : "This PDF is damaged and cannot be opened.";
    throw new WebToolsError("unsupported_content", `${cause} Look for another copy or an HTML version.`);
  }
}
