import { existsSync, readdirSync, readFileSync } from "node:fs";

// Node reports neither the CPU time nor the memory of a child, let alone of the child's children. Linux's /proc does.

export const canWatch = existsSync(`/proc/self/task/${process.pid}/children`);

const SAMPLE_MS = 25;
const TICKS_A_SECOND = 100;

export interface Usage {
  cpuSeconds: number;
  peakBytes: number;
}

/** A process may end at any moment, and then it has nothing more to report. */
function whileAlive<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const proc = (pid: number, file: string): string => whileAlive(() => readFileSync(`/proc/${pid}/${file}`, "utf8"), "");

function family(pid: number): number[] {
  const threads = whileAlive(() => readdirSync(`/proc/${pid}/task`), []);
  const children = threads.flatMap((thread) => proc(pid, `task/${thread}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(family)];
}

function ticks(pid: number): { own: number; reaped: number } {
  const stat = proc(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = fields.slice(11, 15).map(Number);
  return { own: user + system, reaped: childUser + childSystem };
}

/** What a running process and its descendants have used so far. */
export function cpuSecondsOf(root: number): number {
  return (
    family(root)
      .map(ticks)
      .reduce((sum, { own, reaped }) => sum + own + reaped, 0) / TICKS_A_SECOND
  );
}

/** Follows a child and its descendants. Call the result once the child has ended. */
export function watchTree(root: number): () => Usage {
  const reapedBefore = ticks(process.pid).reaped;
  const ticksByPid = new Map<number, number>();
  let peakBytes = 0;
  const timer = setInterval(() => {
    let together = 0;
    const members = family(root);
    for (const pid of members) {
      const status = proc(pid, "status");
      const bytes = (field: RegExp): number => Number(field.exec(status)?.[1] ?? 0) * 1024;
      // Between fork and exec a child shows its parent's memory as its own, so it counts from its second sample.
      if (ticksByPid.has(pid)) {
        together += bytes(/VmRSS:\s*(\d+)/);
        // The kernel's high-water mark catches a peak between two samples.
        peakBytes = Math.max(peakBytes, together, bytes(/VmHWM:\s*(\d+)/));
      }
      ticksByPid.set(pid, Math.max(ticksByPid.get(pid) ?? 0, ticks(pid).own));
    }
  }, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    // The kernel's total is exact, but leaves out a descendant that nobody waited for.
    const sampled = [...ticksByPid.values()].reduce((sum, own) => sum + own, 0);
    return { cpuSeconds: Math.max(ticks(process.pid).reaped - reapedBefore, sampled) / TICKS_A_SECOND, peakBytes };
  };
}
