import { knownReason, type Reason } from '@drover/schemas/errors';
import type { SessionSummary } from '@drover/schemas/session';
import pLimit from 'p-limit';
import { type ReportOptions, report } from '../../cli/output';
import { type MachineClient, type TargetOptions, withTarget } from '../../cli/target';
import { describeSession } from './describe';

const AT_ONCE = 8;

type Outcome = SessionSummary | { id: string; error: Reason };

/** The action of a command that takes several ids. One that fails does not stop the rest, and fails the command. */
export function forSeveral<Options>(
  done: string,
  act: (client: MachineClient, sessionId: string, options: Options) => Promise<SessionSummary>,
) {
  const describe = (outcome: Outcome) =>
    'error' in outcome
      ? `${outcome.id}  Failed: ${outcome.error.message} (${outcome.error.code})`
      : `${outcome.id}  ${done}: ${outcome.title}`;

  return (ids: [string, ...string[]], options: Options & TargetOptions & ReportOptions) =>
    withTarget(options, async (client) => {
      if (ids.length === 1) return report(options, await act(client, ids[0], options), describeSession);
      const outcomes = await pLimit(AT_ONCE).map([...new Set(ids)], (id) =>
        act(client, id, options).catch((error): Outcome => {
          const reason = knownReason(error);
          if (!reason) throw error;
          return { id, error: reason };
        }),
      );
      report(options, outcomes, (all) => all.map(describe).join('\n'));
      if (outcomes.some((outcome) => 'error' in outcome)) process.exitCode = 1;
    });
}
