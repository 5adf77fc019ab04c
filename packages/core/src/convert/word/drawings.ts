import type { Block } from "../../document/index.ts";
import type { PackagePart } from "../office/archive.ts";
import { chartBlocks, diagramBlocks, shapeText } from "../office/drawing.ts";
import type { StyledRun } from "../office/text.ts";
import { attributeOf, childrenOf, findAll, isTrue, type XmlElement } from "../office/xml.ts";
import type { Story } from "./story.ts";

/** A drawing's description, which stands in its line, and the blocks that it holds, which follow its paragraph. */
export function readDrawing(drawing: XmlElement, story: Story): { runs: StyledRun[]; blocks: Block[] } {
  const { notes } = story.file;
  let description = "";

  function read(element: XmlElement): Block[] {
    if (isHidden(element)) {
      if (findAll(element, "t").length > 0) notes.omitted.add("hidden text");
      return [];
    }
    description ||= element.attributes.descr ?? element.attributes.alt ?? "";
    switch (element.name) {
      case "txbxContent":
        return story.readInner(element);
      case "txBody":
        return shapeText(element, story.part);
      case "textpath":
        return [{ kind: "paragraph", text: element.attributes.string ?? "" }];
      case "OLEObject":
      case "objectEmbed":
        notes.omitted.add("embedded objects");
        // A sentence would otherwise close over the gap.
        description ||= /^Equation/.test(element.attributes.ProgID ?? "") ? "equation" : "embedded object";
        return [];
      case "chart":
        return readChart(element, story);
      case "relIds":
        return readShownPart(attributeOf(element, ":dm"), story, diagramBlocks);
      default:
        return childrenOf(element).flatMap(read);
    }
  }

  const blocks = read(drawing);
  return {
    runs: description && blocks.length === 0 ? [{ text: description.replace(/\s+/g, " "), image: "" }] : [],
    blocks,
  };
}

function readChart(reference: XmlElement, story: Story): Block[] {
  const blocks = readShownPart(attributeOf(reference, ":id"), story, chartBlocks);
  if (!blocks.some(({ kind }) => kind === "row")) story.file.notes.omitted.add("charts");
  return blocks;
}

/** One part can be shown any number of times, and is paid for each time. */
function readShownPart(id: string | undefined, story: Story, read: (part: PackagePart) => Block[]): Block[] {
  const part = story.part.byId(id);
  story.file.spend((part?.bytes.length ?? 0) / 8);
  return part ? read(part) : [];
}

function isHidden(element: XmlElement): boolean {
  const isHiddenShape = (child: XmlElement): boolean =>
    /^(?:docPr|cNvPr)$/.test(child.name) && isTrue(child.attributes.hidden);
  return /visibility: ?hidden/.test(element.attributes.style ?? "") || childrenOf(element).some(isHiddenShape);
}
