import { findBrowser } from "../chromium/index.ts";
import { messageOf } from "../errors/index.ts";
import { proxyFor } from "../network/index.ts";
import { describeProviders, providersInEnvironment, setUpVariables } from "../search/index.ts";
import { createWebTools } from "./create.ts";
import { parseOptions, type ToolkitSettings, type WebToolsOptions } from "./options.ts";

/** One fact about the set-up. A warning is something optional that is missing; a failure is configured and broken. */
export interface Finding {
  subject: "Node" | "Browser" | "Proxy" | "Search";
  status: "ok" | "warning" | "failure";
  detail: string;
  fix?: string;
}

/** Checks what a toolkit with these options would use. It starts the browser once, and sends nothing to any site. */
export async function diagnose(options: WebToolsOptions): Promise<Finding[]> {
  const settings = parseOptions(options);
  return [checkNode(), await checkBrowser(settings), checkProxy(settings), ...checkSearch(settings)];
}

function checkNode(): Finding {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  const detail = process.versions.node;
  if (major > 20 || (major === 20 && minor >= 19)) return { subject: "Node", status: "ok", detail };
  return { subject: "Node", status: "failure", detail, fix: "Install Node 20.19 or later." };
}

async function checkBrowser({ browser = {}, limits }: ToolkitSettings): Promise<Finding> {
  const subject = "Browser";
  if (browser === false)
    return { subject, status: "ok", detail: "turned off, so pages that scripts build cannot be read" };
  const { executablePath, connect, sandbox, args, proxyHost } = browser;
  const web = createWebTools({
    limits,
    browser: { executablePath, connect, sandbox, args, proxyHost, evaluate: true },
  });
  try {
    const where = connect ? new URL(connect).origin : findBrowser(browser);
    await web.browser.newTab();
    return { subject, status: "ok", detail: `${where} ${connect ? "answers" : "starts"}` };
  } catch (error) {
    const isChosen = Boolean(executablePath ?? connect ?? process.env.WEBTOOLS_CHROME ?? process.env.DS4_CHROME);
    const detail = "none works, so pages that scripts build and the browser tool will not";
    return { subject, status: isChosen ? "failure" : "warning", detail, fix: messageOf(error) };
  } finally {
    await web.close();
  }
}

function checkProxy({ network }: ToolkitSettings): Finding {
  try {
    const detail = ["https", "http"].flatMap((scheme) => {
      const proxy = proxyFor(new URL(`${scheme}://example.com`), network?.proxy);
      return proxy ? `${scheme} goes through ${proxy.origin}` : [];
    });
    return {
      subject: "Proxy",
      status: "ok",
      detail: detail.join(", ") || "none (HTTPS_PROXY or network.proxy sets one)",
    };
  } catch (error) {
    return { subject: "Proxy", status: "failure", detail: "cannot be used", fix: messageOf(error) };
  }
}

function checkSearch({ search, browser }: ToolkitSettings): Finding[] {
  const providers = describeProviders(search, browser !== false);
  const findings = providers.map(({ name, origin, keySource, missing }): Finding => {
    if (missing) return { subject: "Search", status: "failure", detail: `${name} is not set up`, fix: missing };
    return {
      subject: "Search",
      status: "ok",
      detail: [name, origin && `at ${origin}`, keySource && `with ${keySource}`].filter(Boolean).join(" "),
    };
  });
  if (search !== undefined || providersInEnvironment().length > 0) return findings;
  const fix = `Set one of ${setUpVariables().join(", ")}.`;
  return [
    ...findings,
    { subject: "Search", status: "warning", detail: "only keyless providers, which limit or block heavy use", fix },
  ];
}
