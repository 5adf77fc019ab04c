import type { WebToolsOptions } from "@webtools/core";
import { diagnose } from "@webtools/core/adapter";

const MARKS = { ok: "ok  ", warning: "warn", failure: "FAIL" };

/** Prints the findings. Only what stops a configured feature from working fails the command. */
export async function doctor(options: WebToolsOptions, asJson: boolean | undefined): Promise<number> {
  const findings = await diagnose(options);
  const lines = findings.map(
    ({ status, subject, detail, fix }) =>
      `${MARKS[status]}  ${subject.padEnd(8)} ${detail}${fix ? `\n${" ".repeat(15)}Fix: ${fix}` : ""}`,
  );
  console.log(asJson ? JSON.stringify(findings, null, 2) : lines.join("\n"));
  return findings.some(({ status }) => status === "failure") ? 1 : 0;
}
