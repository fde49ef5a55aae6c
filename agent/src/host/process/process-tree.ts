import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, type ProcessEntry, startedWithVariable } from './process-table';

/** Inherited by everything that a session starts, so that a process which has detached is still found. */
export const TREE_VARIABLE = 'DROVER_PROCESS_TREE';

const GRACE_MS = 3000;
const KILL_WAIT_MS = 3000;
const POLL_MS = 50;

/** Everything that one session started, followed across re-parenting. */
export class ProcessTree {
  /** Whether each process seen so far belongs, by pid and start time. */
  readonly #belongs = new Map<string, boolean>();

  /** `rootPid` must be of a process that is still ours. Without it, only `mark` finds members. */
  constructor(
    private readonly mark: string,
    private readonly rootPid?: number,
  ) {}

  /** Call before asking the root to exit, while its children can still be traced to it. */
  async members(): Promise<number[]> {
    const all = (await listProcesses()).filter(({ pid }) => pid !== process.pid);
    const keyOf = ({ pid, started }: ProcessEntry) => `${pid} ${started}`;
    const members = new Set<ProcessEntry>();
    const rootStarted = Number(all.find(({ pid }) => pid === this.rootPid)?.started);
    for (const entry of all) {
      // Spares reading the environment of most of the machine's processes.
      const isOlder = Number(entry.started) < rootStarted;
      const belongs = this.#belongs.get(keyOf(entry)) ?? (!isOlder && (await this.#isMarked(entry)));
      this.#belongs.set(keyOf(entry), belongs);
      if (belongs) members.add(entry);
    }
    // A set's iterator also visits what is added on the way, so this reaches every generation.
    for (const member of members) {
      this.#belongs.set(keyOf(member), true);
      for (const entry of all) if (entry.parent === member.pid) members.add(entry);
    }
    return [...members].map(({ pid }) => pid);
  }

  /** Asks every member to end, then kills what is left. */
  async end(): Promise<void> {
    let left = await this.members();
    for (const name of ['SIGHUP', 'SIGTERM', 'SIGCONT'] as const) signal(left, name);
    const killAt = performance.now() + GRACE_MS;
    while (left.length > 0 && performance.now() < killAt + KILL_WAIT_MS) {
      await sleep(POLL_MS);
      left = await this.members();
      if (performance.now() >= killAt) signal(left, 'SIGKILL');
    }
  }

  async #isMarked({ pid, leader }: ProcessEntry): Promise<boolean> {
    if (pid === this.rootPid || leader === this.rootPid) return true;
    return startedWithVariable(pid, `${TREE_VARIABLE}=${this.mark}`);
  }
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch {
      // It has ended already, or runs as another user and cannot be signalled.
    }
  }
}
