import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessEntry {
  pid: number;
  parentPid: number;
  name: string;
}

/** Every running process. One that has ended but is not yet reaped does not count. */
export function runningProcesses(): ProcessEntry[] {
  return processTable().flatMap((line) => {
    const [, pid, name = "", state, parentPid] = /^\s*(\d+) +(.*?) +([A-Za-z])\S* +(\d+)\s*$/.exec(line) ?? [];
    // The program that made the list is in it.
    const counts = pid && state !== "Z" && !/^(ps|powershell\.exe)$/.test(name);
    return counts ? [{ pid: Number(pid), parentPid: Number(parentPid), name }] : [];
  });
}

/** The children of this process, their children, and so on. */
export function descendants(): ProcessEntry[] {
  const all = runningProcesses();
  const below = (pid: number): ProcessEntry[] =>
    all.filter(({ parentPid }) => parentPid === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(process.pid);
}

/** One line for each process: its id, name, state and parent's id. */
function processTable(): string[] {
  const linesOf = (command: string, ...args: string[]): string[] =>
    execFileSync(command, args, { encoding: "utf8" }).split("\n");
  if (process.platform === "win32") {
    const script = "Get-CimInstance Win32_Process | % { $_.ProcessId, $_.Name, 'R', $_.ParentProcessId -join ' ' }";
    return linesOf("powershell", "-NoProfile", "-Command", script);
  }
  if (process.platform !== "linux")
    return linesOf("ps", "-A", "-o", "pid=", "-o", "ucomm=", "-o", "state=", "-o", "ppid=");
  // Slim Linux images have no `ps`.
  return readdirSync("/proc")
    .filter((entry) => /^\d+$/.test(entry))
    .flatMap((pid) => {
      try {
        return /^.*\) \S \d+/.exec(readFileSync(`/proc/${pid}/stat`, "utf8")) ?? [];
      } catch {
        return []; // It ended while the list was being read.
      }
    });
}
