import { expect, test } from "vitest";
import { extractData } from "../index.ts";

const script = (json) =>
  `<script type="application/ld+json">${typeof json === "string" ? json : JSON.stringify(json)}</script>`;
const read = (html) => extractData(html, { url: "https://shop.example/cleat" }).records;

test("tidies JSON-LD", () => {
  const product = {
    "@context": "https://schema.org",
    "@type": ["http://schema.org/Product"],
    name: { "@value": " Cleat &amp; bolts ", "@language": "en" },
    description: "<p>Cast brass.</p><p>Two&nbsp;holes.</p>",
    image: ["/cleat.jpg"],
    sku: "",
    brand: { "@type": "Brand", name: null },
    offers: { "@type": "Offer", price: 0, availability: "https://schema.org/InStock" },
  };
  expect(read(script(product))).toEqual([
    {
      "@source": "json-ld",
      "@type": "Product",
      name: "Cleat & bolts",
      description: "Cast brass.\nTwo holes.",
      image: ["https://shop.example/cleat.jpg"],
      offers: { "@type": "Offer", price: 0, availability: "InStock" },
    },
  ]);
});

test("follows the references of a graph, circles included", () => {
  const graph = [
    { "@id": "#cleat", "@type": "Product", name: "Cleat", offers: { "@id": "#offer" }, brand: { "@id": "#quay" } },
    { "@id": "#offer", "@type": "Offer", price: "14.75", itemOffered: { "@id": "#cleat" }, next: { "@id": "#offer" } },
    { "@id": "#quay", "@type": "Brand", name: "Quay" },
  ];
  expect(read(script({ "@graph": graph }))).toEqual([
    {
      "@source": "json-ld",
      "@type": "Product",
      name: "Cleat",
      offers: { "@type": "Offer", price: "14.75", itemOffered: { "@type": "Product", name: "Cleat" } },
      brand: { "@type": "Brand", name: "Quay" },
    },
    { "@source": "json-ld", "@type": "Brand", name: "Quay" },
  ]);
});

test.each([
  ["comments and spare commas", '{"name": "a // b", // the name\n "list": [1,],}'],
  ["a CDATA wrapper", '//<![CDATA[\n{"name": "a // b"}\n//]]>'],
  ["a raw line end and a semicolon", '{"name": "a\n// b"};'],
  ["entities for quotation marks", "{&quot;name&quot;: &quot;a // b&quot;}"],
  ["objects side by side", '{"name": "a // b"}\n{"name": "c"}'],
])("reads JSON-LD with %s", (_, json) => {
  expect(read(script(json))[0].name).toBe("a // b");
});

test("reads microdata, with nested and claimed properties", () => {
  const html = `<div itemscope itemtype="https://schema.org/Product" itemref="more">
    <h1 itemprop="name">Cleat</h1><a itemprop="brand" href="/quay">Quay</a>
    <img itemprop="image" src="/1.jpg"><img itemprop="image" src="/2.jpg">
    <p itemprop="offers" itemscope itemtype="https://schema.org/Offer"><meta itemprop="priceCurrency" content="USD">
      $<span itemprop="price">14<sup>75</sup></span><link itemprop="availability" href="https://schema.org/SoldOut"></p>
    </div><time id="more" itemprop="releaseDate" datetime="2031-03-02">in March</time>`;
  expect(read(html)).toEqual([
    {
      "@source": "microdata",
      "@type": "Product",
      name: "Cleat",
      brand: "Quay",
      image: ["https://shop.example/1.jpg", "https://shop.example/2.jpg"],
      offers: { "@type": "Offer", priceCurrency: "USD", price: "14.75", availability: "SoldOut" },
      releaseDate: "2031-03-02",
    },
  ]);
});

test("reads RDFa and Open Graph", () => {
  const html = `<meta property="og:title" content="Cleat"><meta property="product:price:amount" content="14.75">
    <div vocab="https://schema.org/" typeof="Event"><span property="name">Open day</span></div>`;
  expect(read(html)).toEqual([
    { "@source": "rdfa", "@type": "Event", name: "Open day" },
    { "@source": "open-graph", title: "Cleat", "product:price:amount": "14.75" },
  ]);
});

test("takes any property name as a name", () => {
  const [record] = read('<p itemscope><b itemprop="__proto__">a</b><b itemprop="constructor">b</b></p>');
  expect(JSON.stringify(record)).toBe('{"__proto__":"a","constructor":"b","@source":"microdata"}');
});

test("does not multiply text that nested properties share", () => {
  const html = `<div itemscope>${'<div itemprop="a b c d e f">'.repeat(200)}${"word ".repeat(2000)}`;
  expect(JSON.stringify(read(html)).length).toBeLessThan(html.length * 20);
});

test("keeps every digit of a long identifier that is written as a number", () => {
  expect(read(script('{"@type":"Product","sku":12345678901234567891}'))[0].sku).toBe("12345678901234567891");
});
