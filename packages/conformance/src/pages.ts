/** A page of the fixture site. The harbour and everything said about it are fiction. */
export interface FixturePage {
  title: string;
  /** What a search shows for it. */
  snippet: string;
  /** The HTML of its main content. */
  body: string;
}

/** Text that breaks careless encoding, escaping and templating. */
export const AWKWARD_TEXT = 'Ærø 灯台守 مَنارة 👩‍🔧 𝄞 "quoted" {braces} $& 100%';

const logEntries = Array.from(
  { length: 40 },
  (_, index) =>
    `<h2>Night ${index + 1}</h2><p>The keeper lit the lamp at dusk and counted ${(index * 7) % 23} ships before dawn.
    The wind stood at force ${(index % 9) + 1}, and the lamp burned ${20 + index} measures of oil.</p>`,
);

export const pages: Record<string, FixturePage> = {
  "/lighthouse": {
    title: "The Gull Point lighthouse",
    snippet: "The history of the Gull Point lighthouse, its lamp, its fog signal and its opening hours.",
    body: `<p>The Gull Point lighthouse stands at the mouth of the harbour, on a reef that dries at low water.</p>
      <h2>History</h2><p>The tower was finished in 1874, after three summers of work. Its granite came by barge from
      a quarry up the coast. Keepers lived at its foot until the light was automated in 1988.</p>
      <h2 id="lamp">The lamp</h2><p>The lamp flashes twice every twelve seconds and can be seen for 21 nautical miles. Its lens
      floats on a bearing so smooth that one finger can turn it.</p>
      <h2>The fog signal</h2><p>When the far shore cannot be seen, a horn sounds one long blast each minute.</p>
      <h2>Visiting</h2><p>The tower is open from April to October. There are 142 steps and no lift. Take
      <a href="/ferry">the ferry</a>, and <a href="/booking">book a tour</a> before you come.</p>`,
  },
  "/ferry": {
    title: "The ferry to Gull Point",
    snippet: "Ferry times and fares for the crossing to the lighthouse.",
    body: `<p>The ferry leaves from the north quay, and the crossing takes 25 minutes. It does not sail in fog.</p>
      <table><tr><th>Ticket</th><th>Fare</th></tr><tr><td>Adult</td><td>8 crowns</td></tr>
      <tr><td>Child</td><td>3 crowns</td></tr></table>
      <p>The last boat back leaves the reef at 17:30, or an hour before low water if that is earlier.</p>`,
  },
  "/logbook": {
    title: "The keeper's logbook",
    snippet: "Forty nights of ships, wind and oil.",
    body: logEntries.join("\n"),
  },
  "/灯台": {
    title: "灯台 — a visitor's note",
    snippet: AWKWARD_TEXT,
    body: `<p>A visitor wrote this in the book at the top of the stairs: ${AWKWARD_TEXT.replace("&", "&amp;")}</p>
      <pre><code>if (fog) {\n\tsound("C:\\horn\\n");\n}</code></pre>`,
  },
  "/booking": {
    title: "Book a tour",
    snippet: "Book a guided tour of the tower.",
    body: `<p>Tours start on the hour and are free of charge.</p>
      <form action="/booked"><label>Name <input name="name"></label>
      <label>Day <select name="day"><option>Saturday</option><option>Sunday</option></select></label>
      <button>Book</button></form>`,
  },
};

/** A whole page, with the menu and footer that an extractor should leave out. */
export function html({ title, body }: Omit<FixturePage, "snippet">): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
    <nav><a href="/lighthouse">Lighthouse</a> <a href="/ferry">Ferry</a> <a href="/logbook">Logbook</a></nav>
    <main><article><h1>${title}</h1>${body}</article></main>
    <footer>Gull Point harbour office</footer></html>`;
}
