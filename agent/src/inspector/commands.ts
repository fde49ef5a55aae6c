import { type SavedMoment, TRUE_STATUSES, type TrueStatus } from '@drover/schemas/inspector';
import { type Command, InvalidArgumentError } from 'commander';
import { jsonOption, type ReportOptions, report } from '../cli/output';
import { machineOption, type TargetOptions, withTarget } from '../cli/target';
import { download } from '../recordings/commands';
import { describeExplanation } from './wording';

type Options = TargetOptions & ReportOptions;

function trueStatus(text: string): TrueStatus {
  const status = TRUE_STATUSES.find((each) => each === text.trim().toLowerCase());
  if (!status) throw new InvalidArgumentError(`Use one of ${TRUE_STATUSES.join(', ')}.`);
  return status;
}

function describeMoment(moment: SavedMoment & { copy?: string }, status: TrueStatus): string {
  const { path, copy, replayedAs, command } = moment;
  const verdict =
    replayedAs === status
      ? `Replayed, the spec reads ${status} too, so this recording passes already.`
      : `Replayed, the spec reads ${replayedAs}, not ${status}.`;
  return [
    `Saved ${path}`,
    ...(copy ? [`Copied it to ${copy}`] : []),
    ...(replayedAs ? [verdict] : []),
    `To score it on that machine: ${command}`,
  ].join('\n');
}

async function saveMoment(sessionId: string, options: Options & { status: TrueStatus; out?: string }) {
  const { status, out } = options;
  const moment = await withTarget(options, async (client) => {
    const saved = await client.inspector.saveMoment.mutate({ sessionId, status });
    return { ...saved, copy: out === undefined ? undefined : await download(client, saved.recording, out) };
  });
  report(options, moment, () => describeMoment(moment, status));
}

export function addInspectorCommands(session: Command): void {
  const command = (usage: string, description: string) =>
    session.command(usage).description(description).addOption(machineOption()).addOption(jsonOption());

  command('explain <id>', 'show why the spec reads the status that it does').action(
    async (sessionId: string, options: Options) => {
      const explanation = await withTarget(options, (client) =>
        client.inspector.explain.query({ sessionId }),
      );
      report(options, explanation, describeExplanation);
    },
  );

  command('save-moment <id>', 'save what led to a wrong status as a recording, for "provider test"')
    .requiredOption('--status <status>', `the true status: ${TRUE_STATUSES.join(', ')}`, trueStatus)
    .option('--out <file>', 'also save a copy here')
    .action(saveMoment);
}
