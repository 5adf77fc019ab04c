import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { agentOn, linesOf, sharedBrowser } from "../testing/browser.ts";

const web = sharedBrowser({ browser: { evaluate: true } });

async function openKit(name) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, `../testing/fixtures/browser/kits/${name}.jsx`)],
    bundle: true,
    write: false,
    jsx: "automatic",
    define: { "process.env.NODE_ENV": '"production"' },
  });
  const agent = agentOn(web);
  await agent.visit('<!doctype html><body><script src="/kit.js" charset="utf-8"></script>', {
    "/kit.js": (_request, response) => response.end(outputFiles[0].text),
  });
  await agent.do("wait", { text: "Agree" });
  return agent;
}

// What only one of the forms has.
const FURTHER_FIELDS = {
  "ant-design": [
    ['"Town"', "North\nUmea", { town: ["north", "umea"] }],
    ['"Office"', "Rome", { office: "rome" }],
    ['"Week"', true, { period: "week" }],
  ],
};

test.each(["ant-design", "react-aria", "shoelace"])(
  "%s gets the values that were given, and no others",
  async (kit) => {
    const agent = await openKit(kit);
    const lines = linesOf(await agent.do("snapshot"));
    for (const label of ["Country", "Owner", "Tags", "Amount", "Volume", "Card", "Live", "Agree"]) {
      const naming = lines.filter(
        (line) => line === label || (line.includes(`"${label}"`) && !line.startsWith("button")),
      );
      expect(naming, label).toHaveLength(1);
    }
    expect(lines.join("\n")).toMatch(/^combobox "Owner" .*value="Alice"/m);
    expect(lines.join("\n")).not.toMatch(/password|clickable|\w "" /);

    // Bob is an option of the next list, and a command of the menu.
    const before = await agent.value("state");
    expect((await agent.call("select", { target: agent.ref('combobox "Country"'), text: "Bob" })).text).toContain(
      'no option "Bob"',
    );
    expect(await agent.value("state")).toEqual(before);

    const fields = [
      ['combobox "Country"', "Country 150", { country: "country 150" }],
      ['combobox "Owner"', "Bob", { owner: "bob" }],
      ['combobox "Tags"', "Travel\nFood", {}],
      ['combobox "Tags"', "Food\nHotel", { tags: ["travel", "food", "hotel"] }],
      ['"Amount"', "120.5", { amount: 120.5 }],
      ['slider "Volume"', "333", { volume: 333 }],
      ['radio "Card"', true, { pay: "card" }],
      ['switch "Live"', true, { live: true }],
      ['checkbox "Agree"', true, { agrees: true }],
      ...(FURTHER_FIELDS[kit] ?? []),
    ];
    const filled = await agent.do("fill", {
      fields: fields.map(([label, text]) => ({ target: agent.ref(label), text })),
    });
    expect(await agent.value("state")).toEqual(Object.assign({}, ...fields.map(([, , state]) => state)));
    expect(filled).not.toMatch(/"Country 149"|"Carol"/);
    const page = await agent.do("read");
    for (const value of [/Owner\W+Bob/, /Volume\W+333/, /Live: ☑|☑ Live/]) expect(page).toMatch(value);
  },
);
