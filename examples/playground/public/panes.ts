// The two panes: the model's text, and the page or pages that it came from.
import type { Mark, Report } from "../report.ts";
import { button, byId, element, plural } from "./dom.ts";

type Page = NonNullable<Report["page"]>;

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
  byId("result").scrollTop = 0;
}

function showPage(text: string, page: Page, { readOn }: Actions): void {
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

  function step(by: number): void {
    goTo(current + by);
    const passage = passages[current];
    if (passage) byId("result").scrollTop = passage.offsetTop - byId("result").clientHeight / 4;
  }

  const passages = fillResult(text, marks, goTo);
  byId("previous").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  goTo(page.best);
}

function describeMarks({ marks, cutAt }: Page, current: number): string {
  const [first] = marks;
  if (!first) return "nothing marked";
  if (!first.label) return cutAt === undefined ? "the last part is marked" : "the part up to the cut is marked";
  return `passage ${current + 1} of ${marks.length}`;
}

/** Shows the model's text, in which a click on a passage or its label leads to it in the page. */
function fillResult(text: string, marks: Mark[], goTo: (place: number) => void): HTMLElement[] {
  const labels = marks.flatMap(({ label }) => label ?? []);
  const starts = labels.map((label) => text.indexOf(label));
  const closing = text.lastIndexOf("\n</untrusted_content>");
  const passages = labels.map((label, place) => {
    const rest = text.slice((starts[place] ?? 0) + label.length, starts[place + 1] ?? closing);
    const passage = element("span", rest, "passage");
    passage.prepend(Object.assign(element("button", label, "link"), { type: "button", title: "Show it in the page" }));
    passage.onclick = () => goTo(place);
    return passage;
  });
  const pieces = passages.length > 0 ? [text.slice(0, starts[0]), ...passages, text.slice(closing)] : [text];
  byId("result").replaceChildren(...pieces);
  return passages;
}

/** Shows one view of the page with its marks, and the cut if there is one. */
function fillPage(page: Page, view: Mark["view"], readOn: () => void): Map<Mark, HTMLElement> {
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

function showSite({ text, pages = [] }: Report, { openPage }: Actions): void {
  byId("result").textContent = text;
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
  byId("marked").textContent = plural(pages.length, "page");
}
