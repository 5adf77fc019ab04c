// Runs in the browser: the form, its history and the state of a read.
import type { FetchInput } from "../../shared/reading.ts";
import type { Report } from "../report.ts";
import { byId } from "./dom.ts";
import { showFigures } from "./figures.ts";
import { showPanes } from "./panes.ts";

const url = byId<HTMLInputElement>("url");
const query = byId<HTMLInputElement>("query");
const alternatives = byId<HTMLInputElement>("alternatives");
const view = byId<HTMLSelectElement>("view");
const follow = byId<HTMLInputElement>("follow");
let running = new AbortController();

/** The input is kept in the history's state and not in the address, so that no link can start a read. */
function visit(input: FetchInput): void {
  history.pushState(input, "");
  void read(input);
}

async function read(input: FetchInput): Promise<void> {
  url.value = input.url;
  query.value = input.query ?? "";
  alternatives.value = input.alternatives?.join("; ") ?? "";
  view.value = input.view ?? "main";
  follow.checked = input.follow ?? false;

  running.abort();
  running = new AbortController();
  const { signal } = running;
  byId("reading").ariaBusy = "true";
  byId("status").textContent = "Reading…";
  byId("error").textContent = "";
  try {
    const response = await fetch("/read", { method: "POST", body: JSON.stringify(input), signal });
    if (response.ok) show(await response.json(), input);
    else showError(await response.text());
  } catch {
    if (!signal.aborted) showError("The playground did not answer. Start it again with ./run playground.");
  }
}

function show(report: Report, input: FetchInput): void {
  byId("reading").hidden = false;
  // The button that asked for this read may be about to go.
  if (byId("reading").contains(document.activeElement)) byId("result").focus({ preventScroll: true });
  showFigures(report);
  showPanes(report, {
    readOn: () => visit({ ...input, offset: report.nextOffset }),
    openPage: (url) => visit({ url, query: input.query, alternatives: input.alternatives }),
  });
  const cut = report.nextOffset === undefined ? "" : " The result was cut.";
  byId("status").textContent = `Done. ${report.headline.summary}${cut}`;
  byId("reading").ariaBusy = "false";
}

function showError(message: string): void {
  byId("status").textContent = "";
  byId("error").textContent = message;
  byId("reading").hidden = true;
  byId("reading").ariaBusy = "false";
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const wordings = alternatives.value.split(";").flatMap((wording) => wording.trim() || []);
  visit({ url: url.value, query: query.value, alternatives: wordings, view: view.value, follow: follow.checked });
});
addEventListener("popstate", () => read(history.state));

if (!history.state) history.replaceState(await (await fetch("/sample")).json(), "");
await read(history.state);
