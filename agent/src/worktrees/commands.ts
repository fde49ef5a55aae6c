import { DroverError } from '@drover/schemas/errors';
import { escaped } from '@drover/schemas/text';
import type { Losses, Release, Sample, Worktree } from '@drover/schemas/worktree';
import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report, table } from '../cli/output';
import { type MachineClient, machineOption, type TargetOptions, withTarget } from '../cli/target';
import { summariseLosses } from './losses';

type Options = TargetOptions & ReportOptions;

interface RemoveOptions extends Options {
  keepBranch?: boolean;
  discard?: string;
}

function describeWorktrees(worktrees: Worktree[]): string {
  if (worktrees.length === 0) return 'No worktrees. Make one with "drover session start TYPE --worktree".';
  const state = ({ inUse, sessionTitle }: Worktree) =>
    inUse ? 'running' : sessionTitle === undefined ? 'removed' : 'ended';
  return table(
    ['ID', 'SESSION', 'BRANCH', 'REPOSITORY', 'FOLDER'],
    worktrees.map((each) => [each.sessionId, state(each), each.branch, each.repository, each.path]),
  );
}

function listed(label: string, { count, names }: Sample): string[] {
  const rest = count > names.length ? [`and ${count - names.length} more`] : [];
  return [...names, ...rest].map((name) => `  ${label}  ${escaped(name)}`);
}

function refusal(losses: Losses): DroverError {
  const lines = [
    summariseLosses(losses),
    ...listed('file   ', losses.files),
    ...listed('commit ', losses.commits),
    ...listed('ignored', losses.ignored),
    ...(losses.deletesBranch && losses.commits.count > 0
      ? ["To keep the branch's commits, add --keep-branch"]
      : []),
    `To lose this for good, add --discard ${losses.digest}`,
  ];
  return new DroverError('WORKTREE_HAS_WORK', lines.join('\n'));
}

async function remove(client: MachineClient, name: string, { keepBranch, discard }: RemoveOptions) {
  const wanted = name.trim();
  const all = await client.worktrees.list.query();
  const [found, another] = all.filter(({ sessionId, branch, path }) =>
    [sessionId, branch, path].includes(wanted),
  );
  if (!found)
    throw new DroverError(
      'WORKTREE_NOT_FOUND',
      `There is no worktree "${wanted}". See "drover worktree list".`,
    );
  if (another)
    throw new DroverError('INVALID_INPUT', `Several worktrees are named "${wanted}". Give the id of one.`);
  const ref = { sessionId: found.sessionId, keepBranch };
  const { losses, inUse } = await client.worktrees.inspect.query(ref);
  if (!inUse && losses.digest && losses.digest !== discard) throw refusal(losses);
  return client.worktrees.remove.mutate({ ...ref, discard });
}

/** What became of a removed session's worktree, as a line to add. */
export function describeRelease(release: Release | undefined): string {
  if (!release) return '';
  if (!release.keptBecause) return '\nIts worktree held no work, and was removed too.';
  return `\nIts worktree is kept in ${release.worktree.path}. ${release.keptBecause} See "drover worktree list".`;
}

export function addWorktreeCommands(program: Command): void {
  const group = program.command('worktree').description('list and clean up the git worktrees of sessions');
  const command = (usage: string, description: string) =>
    group.command(usage).description(description).addOption(machineOption()).addOption(jsonOption());

  command('list', 'list worktrees, newest first').action(async (options: Options) => {
    report(options, await withTarget(options, (client) => client.worktrees.list.query()), describeWorktrees);
  });

  command('remove <id-or-branch>', 'delete a worktree and the branch made for it, unless work would be lost')
    .option('--keep-branch', 'delete only the folder')
    .option('--discard <digest>', 'lose the work that a refusal listed')
    .action(async (name: string, options: RemoveOptions) => {
      report(options, await withTarget(options, (client) => remove(client, name, options)), () => 'Removed.');
    });
}
