// biome-ignore-all lint/performance/useDomNodeTextContent: only displayed text counts
/** How elements are named and described to the model. */
export interface Describer {
  /** The role of an element that is a control by its markup. */
  roleOf(element: Element): string | undefined;
  /** The name that markup gives, apart from the element's content. */
  labelOf(element: Element): string;
  /** A name for an element that has none: the text beside a field, or a hint from its attributes. */
  guessName(element: Element, isField: boolean): string;
  /** States, value and options, each with a leading space. */
  detailsOf(element: Element): string;
}

export function createDescriber(passwordFields: WeakSet<Element>): Describer {
  const ROLES =
    /^(?:button|link|checkbox|radio|switch|tab|menuitem\w*|option|treeitem|textbox|searchbox|combobox|slider|spinbutton)$/;
  const INPUT_ROLES: Record<string, string> = {
    button: "button",
    submit: "button",
    reset: "button",
    image: "button",
    checkbox: "checkbox",
    radio: "radio",
    range: "slider",
    number: "spinbutton",
    search: "searchbox",
    file: "file",
  };
  const FIELDS = "input:not([type=hidden]), select, textarea";
  const ANY_FIELD = `${FIELDS}, [contenteditable]`;
  const MAX_OPTIONS = 300;
  const tidy = (text: string | null | undefined): string => (text ?? "").slice(0, 2000).replace(/\s+/g, " ").trim();
  const quoted = (text: string): string => JSON.stringify(text.slice(0, 2000));

  /** A label's own words, without those of the field inside it. */
  function wordsOf(node: Node): string {
    if (!(node instanceof HTMLElement)) return node instanceof Text ? node.data : "";
    if (node.matches(`${FIELDS}, script, style`)) return "";
    return node.querySelector(FIELDS) ? [...node.childNodes].map(wordsOf).join(" ") : node.innerText;
  }

  function textBeside(field: Element, side: "previousSibling" | "nextSibling"): string {
    let from: Node | null = field;
    for (let level = 0; from && from !== document.body && level < 4; level++, from = from.parentNode) {
      for (let node = from[side]; node; node = node[side]) {
        if (node instanceof Element && !node.checkVisibility()) continue;
        if (node instanceof Element && (node.matches(ANY_FIELD) || node.querySelector(ANY_FIELD))) return "";
        const text = tidy(wordsOf(node));
        if (/[\p{L}\p{N}]/u.test(text)) return text.length <= 120 ? text : "";
      }
      if (from instanceof Element && from.matches("tr, li")) break;
    }
    return "";
  }

  return {
    roleOf(element) {
      const declared = element.getAttribute("role")?.split(" ")[0] ?? "";
      if (ROLES.test(declared)) return declared;
      if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? "textbox";
      if (element instanceof HTMLSelectElement) return element.multiple ? "listbox" : "combobox";
      const name = element.localName;
      if (name === "a") return element.hasAttribute("href") ? "link" : undefined;
      if (name === "button" || name === "summary") return "button";
      const isEditable = element.hasAttribute("contenteditable") && (element as HTMLElement).isContentEditable;
      return name === "textarea" || isEditable ? "textbox" : undefined;
    },

    labelOf(element) {
      const root = element.getRootNode() as Document;
      const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
      const input = element as HTMLInputElement;
      const isButton = element.localName === "input" && INPUT_ROLES[input.type] === "button";
      return (
        tidy(ids.map((id) => root.getElementById(id)?.textContent ?? "").join(" ")) ||
        tidy(element.getAttribute("aria-label")) ||
        tidy([...(input.labels ?? [])].map(wordsOf).join(" ")) ||
        (isButton ? tidy(input.alt || input.value || { submit: "Submit", reset: "Reset" }[input.type]) : "")
      );
    },

    guessName(element, isField) {
      const attribute = (name: string): string => tidy(element.getAttribute(name));
      if (!isField) {
        const icon = element.querySelector("[aria-label], [title], title");
        const iconName = icon?.getAttribute("aria-label") ?? icon?.getAttribute("title") ?? icon?.textContent;
        const hint = attribute("id") || attribute("class") || tidy(element.firstElementChild?.getAttribute("class"));
        return (
          attribute("title") ||
          tidy(iconName) ||
          (attribute("href").replace(/^(?:#|javascript:.*)$/, "") || hint).slice(0, 50)
        );
      }
      const isTick = element.matches(
        '[type="checkbox"], [type="radio"], [role="checkbox"], [role="radio"], [role="switch"]',
      );
      return (
        (isTick && textBeside(element, "nextSibling")) ||
        attribute("title") ||
        attribute("placeholder") ||
        textBeside(element, "previousSibling") ||
        attribute("name") ||
        attribute("id")
      );
    },

    detailsOf(element) {
      const field = element as HTMLInputElement;
      const says = (name: string): string | null => element.getAttribute(`aria-${name}`);
      const isInput = element instanceof HTMLInputElement;
      // A "show password" button changes the field's type, not what it holds.
      if (isInput && (field.type === "password" || /password/.test(field.autocomplete))) passwordFields.add(element);
      const expanded =
        element.localName === "summary" ? String(element.parentElement?.hasAttribute("open")) : says("expanded");
      const states = [
        passwordFields.has(element) && (field.value ? "password, filled" : "password"),
        isInput && /^(?:date|time|month|week|color)/.test(field.type) && field.type,
        ((isInput && field.checked) || says("checked") === "true") && "checked",
        says("pressed") === "true" && "pressed",
        (says("selected") === "true" || says("current") === "page") && "selected",
        expanded === "true" ? "expanded" : expanded === "false" && "collapsed",
        (says("disabled") === "true" || element.matches(":disabled")) && "disabled",
        field.readOnly === true && "readonly",
        field.required === true && "required",
        says("invalid") === "true" && "invalid",
      ];
      let details = states.map((state) => (state ? ` [${state}]` : "")).join("");
      if (element instanceof HTMLSelectElement) {
        const labels = (options: Iterable<HTMLOptionElement>): string[] => [...options].map(({ label }) => tidy(label));
        details += ` value=${quoted(labels(element.selectedOptions).join(", "))}`;
        details += ` options: ${labels(element.options).slice(0, MAX_OPTIONS).join(" | ")}`;
      } else if (element.matches(FIELDS)) {
        const holdsText = !/^(?:button|checkbox|radio)$/.test(INPUT_ROLES[field.type] ?? "");
        const value = field.files ? [...field.files].map(({ name }) => name).join(", ") : field.value;
        if (holdsText && value && !passwordFields.has(element)) details += ` value=${quoted(value)}`;
      } else if (element.hasAttribute("contenteditable") || says("valuenow")) {
        const value = tidy(says("valuetext") ?? says("valuenow") ?? (element as HTMLElement).innerText);
        if (value) details += ` value=${quoted(value)}`;
      }
      if (field.validationMessage && !passwordFields.has(element) && element.matches(":user-invalid")) {
        details += ` invalid: ${tidy(field.validationMessage)}`;
      }
      return details;
    },
  };
}
