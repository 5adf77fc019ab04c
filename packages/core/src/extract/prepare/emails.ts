import { attribute, type Element, shortText } from "../html/tree.ts";

const MASKED_LINK = "/cdn-cgi/l/email-protection";
const PLACEHOLDER = /^\[email protected\]$/;

/**
 * Restores what a CDN masked because it looks like an email address, such as `name@1.2.0` in a command. In a browser
 * a script does this.
 */
export function unmaskEmails(elements: Element[]): void {
  for (const element of elements) {
    if (element.tag !== "a" && element.className !== "__cf_email__") continue;
    const href = attribute(element, "href") ?? "";
    const text = decode(attribute(element, "data-cfemail"));
    const address = href.includes(MASKED_LINK) ? decode(href.split("#")[1]) : undefined;
    if (text) Object.assign(element, { tag: "span", traits: 0, attributes: [], className: "", children: [text] });
    else if (address) {
      element.attributes = ["href", `mailto:${address}`];
      const showsPlaceholder = element.children.length === 1 && PLACEHOLDER.test(shortText(element, 20) ?? "");
      if (showsPlaceholder) element.children = [address.split("?")[0] ?? address];
    }
  }
}

/** The first byte is the key with which the others are combined. */
function decode(hex: string | undefined): string | undefined {
  if (!hex || hex.length < 4 || hex.length % 2 > 0 || /[^\da-f]/i.test(hex)) return undefined;
  const [key = 0, ...bytes] = Buffer.from(hex, "hex");
  return Buffer.from(bytes.map((byte) => byte ^ key)).toString();
}
