// The two panes: the model's text, and the page or pages that it came from.
import type { Mark } from "../marks.ts";
import type { Report } from "../report.ts";
import { button, byId, element, plural } from "./dom.ts";

type MarkedPage = NonNullable<Report["page"]>;

export interface Actions {
  readOn(): void;
  openPage(url: string): void;
}

export function showPanes(report: Report, actions: Actions): void {
  byId("read-on").hidden = report.nextOffset === undefined;
  byId("read-on").onclick = actions.readOn;
  byId("steps").hidden = (report.page?.marks.length ?? 0) < 2;
  byId("page").replaceChildren();
  if (report.page) showPage(report.text, report.page, actions);
  else showSite(report, actions);
}

function showPage(text: string, page: MarkedPage, { readOn }: Actions): void {
  const { marks } = page;
  const pane = byId("page");
  let shownView: Mark["view"] | undefined;
  let elements = new Map<Mark, HTMLElement>();
  let current = 0;

  function goTo(place: number): void {
    current = (place + marks.length) % Math.max(1, marks.length);
    const mark = marks[current];
    const view = mark?.view ?? page.view;
    if (view !== shownView) elements = fillPage(page, view, readOn);
    shownView = view;
    for (const [each, node] of elements) node.ariaCurrent = String(each === mark);
    for (const [at, node] of passages.entries()) node.ariaCurrent = String(at === current);
    pane.scrollTop = mark ? (elements.get(mark)?.offsetTop ?? 0) - pane.clientHeight / 4 : 0;
    byId("marked").textContent = describeMarks(page, current);
  }

  function showInBoth(place: number): void {
    goTo(place);
    const result = byId("result");
    result.scrollTop = (passages[current]?.offsetTop ?? 0) - result.clientHeight / 4;
  }

  function reveal(place: number): void {
    goTo(place);
    // On a phone, this pane is below the other.
    pane.scrollIntoView({ block: "nearest" });
  }

  const passages = fillResult(text, marks, reveal);
  byId("previous").onclick = () => showInBoth(current - 1);
  byId("next").onclick = () => showInBoth(current + 1);
  showInBoth(page.best);
}

function describeMarks({ marks, cutAt }: MarkedPage, current: number): string {
  const [first] = marks;
  if (!first) return "nothing marked";
  if (!first.label) return cutAt === undefined ? "the last part is marked" : "the part up to the cut is marked";
  return `passage ${current + 1} of ${marks.length}`;
}

/** Shows the model's text, in which a click on a passage or its label leads to it in the page. */
function fillResult(text: string, marks: Mark[], goTo: (place: number) => void): HTMLElement[] {
  const labelled = marks.filter(({ label }) => label);
  const closing = text.lastIndexOf("\n</untrusted_content>");
  const pieces: (string | HTMLElement)[] = [];
  let at = 0;
  const passages = labelled.map(({ label = "", isQuote }, place) => {
    const start = text.indexOf(label, at);
    const next = labelled[place + 1]?.label;
    const nextStart = next ? text.indexOf(next, start) : closing;
    const end = isQuote ? start + label.length : nextStart;
    const passage = element("span", text.slice(isQuote ? start : start + label.length, end), "passage");
    // The button is for the keyboard. Its click reaches the passage.
    const link = button(label, () => {}, "link");
    link.title = "Show it in the page";
    if (!isQuote) passage.prepend(link);
    passage.onclick = () => goTo(place);
    pieces.push(text.slice(at, start), passage);
    at = end;
    return passage;
  });
  byId("result").replaceChildren(...pieces, text.slice(at));
  return passages;
}

/** Shows one view of the page with its marks, and the cut if there is one. */
function fillPage(page: MarkedPage, view: Mark["view"], readOn: () => void): Map<Mark, HTMLElement> {
  const markdown = page[view];
  const elements = new Map<Mark, HTMLElement>();
  const pieces: (string | HTMLElement)[] = [];
  let at = 0;
  for (const mark of page.marks.filter((each) => each.view === view).sort((a, b) => a.start - b.start)) {
    const marked = element("mark", markdown.slice(mark.start, mark.end), mark.label ? "" : "part");
    elements.set(mark, marked);
    pieces.push(markdown.slice(at, mark.start), marked);
    at = mark.end;
  }
  if (page.cutAt !== undefined) pieces.push(button("The result was cut here. Read on", readOn, "cut"));
  byId("page").replaceChildren(...pieces, markdown.slice(at));
  byId("page-title").textContent = view === "full" ? "The whole page as Markdown" : "The main content as Markdown";
  return elements;
}

function showSite({ text, pages = [], totalPages = pages.length }: Report, { openPage }: Actions): void {
  byId("result").textContent = text;
  byId("result").scrollTop = 0;
  const list = element("ol", "");
  for (const { url, title, error, isSource } of pages) {
    const item = element("li", "");
    item.append(button(title || url, () => openPage(url), "link"));
    if (isSource) item.append(" ", element("mark", "quoted"));
    if (error) item.append(` not read: ${error}`);
    if (title) item.append(`\n${url}`);
    list.append(item);
  }
  byId("page").replaceChildren(list);
  byId("page").scrollTop = 0;
  byId("page-title").textContent = "The site's pages";
  byId("marked").textContent = `${totalPages > pages.length ? `${pages.length} of ` : ""}${plural(totalPages, "page")}`;
}
