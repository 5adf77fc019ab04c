import { expect, test } from "vitest";
import { extract } from "../index.ts";

test("a search's only hit keeps the link that opens it", () => {
  const hit = `<li class="search-result"><div class="search-result-heading"><a href="/wiki/VPN">VPN</a></div>
    <div class="searchresult">We use WireGuard. The gateway listens on UDP port 51871, which some hotel networks block.</div>`;
  const html = `<title>Search results</title><div id="content"><h1>Search results</h1><div class="searchresults">
    <p>Create the page "WireGuard" on this wiki! See also the page found with your search.</p>
    <ul class="search-results">${hit}</ul></div></div>`;
  expect(extract(html, { url: "https://example.com/find" }).markdown).toContain("[VPN](https://example.com/wiki/VPN)");
});
