import { createInterface } from 'node:readline/promises';
import { DroverError, knownReason, type Reason } from '@drover/schemas/errors';
import { Approval, Digest, ReviewRequest, SourceName, type SourceReview } from '@drover/schemas/source';
import { describeInvalid } from '@drover/schemas/wire/error-shape';
import type { Command } from 'commander';
import type { z } from 'zod';
import { jsonOption, printable, type ReportOptions, report } from '../cli/output';
import { machineOption, type TargetOptions } from '../cli/target';
import { onSources } from './client';
import { describeReview, describeSources, short } from './wording';

type Options = TargetOptions & ReportOptions;

interface ReviewOptions extends Options {
  name?: string;
  ref?: string;
  yes?: boolean;
  approve?: string;
}

type Outcome =
  | { name: string; status: 'live' | 'upToDate' | 'notApproved'; commit: string; review: SourceReview }
  | { name: string; status: 'failed'; error: Reason };

function parse<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw DroverError.from(describeInvalid(result.error));
}

const say = (options: Options, text: string) => void (options.json || console.log(printable(text)));

async function isApproved({ name, commit, digest }: SourceReview, options: ReviewOptions): Promise<boolean> {
  if (options.approve !== undefined) {
    if (parse(Digest, options.approve.trim().toLowerCase()) === digest) return true;
    throw new DroverError(
      'SOURCE_REVIEW_STALE',
      `That is not the digest of ${name} as it is now. Review it again.`,
    );
  }
  if (options.yes) return true;
  if (options.json || !process.stdin.isTTY || !process.stdout.isTTY) {
    console.error(
      `Nothing went live. To approve exactly this, run the command again with --approve ${digest}, or use --yes.`,
    );
    return false;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D reject the question.
  const answer = await terminal.question(`Make ${name} live at ${short(commit)}? [y/N] `).catch(() => '');
  terminal.close();
  if (/^y(es)?$/i.test(answer.trim())) return true;
  console.log('Nothing went live.');
  return false;
}

async function reviewAndApprove(input: ReviewRequest, options: ReviewOptions): Promise<Outcome> {
  const request = parse(ReviewRequest, input);
  const review = await onSources(options, (sources) => sources.review(request));
  const { name, commit } = review;
  const approve = () => onSources(options, (sources) => sources.approve(Approval.parse(review)));
  if (commit === review.baseCommit) {
    const { sources } = await onSources(options, (client) => client.list());
    // The commit is approved already, and only the ref to follow is new.
    if (sources.find((source) => source.name === name)?.ref !== review.ref) await approve();
    say(options, `${name} is up to date, at ${short(commit)}.`);
    return { name, status: 'upToDate', commit, review };
  }
  say(options, `${describeReview(review)}\n`);
  if (!(await isApproved(review, options))) {
    process.exitCode = 1;
    return { name, status: 'notApproved', commit, review };
  }
  await approve();
  say(options, `${name} is live at ${short(commit)}.`);
  const off = review.providers.filter(
    ({ change, enabledOn }) => change === 'added' && enabledOn.length === 0,
  );
  const type = off.length === 1 ? off[0]?.type : 'TYPE';
  if (off.length > 0) say(options, `A new provider is off until you run: drover provider enable ${type}`);
  return { name, status: 'live', commit, review };
}

async function add(url: string, options: ReviewOptions): Promise<void> {
  const outcome = await reviewAndApprove({ url, name: options.name, ref: options.ref }, options);
  if (options.json) report(options, outcome, String);
}

async function updateAll(options: ReviewOptions): Promise<Outcome[]> {
  if (options.ref !== undefined || options.approve !== undefined)
    throw new DroverError('INVALID_INPUT', 'With --ref or --approve, name the source to update.');
  const { sources } = await onSources(options, (client) => client.list());
  const own = sources.filter(({ teamSourceId }) => !teamSourceId);
  if (own.length === 0) say(options, 'This machine has no sources of its own to update.');
  const outcomes: Outcome[] = [];
  for (const { name } of own) {
    try {
      outcomes.push(await reviewAndApprove({ name }, options));
    } catch (cause) {
      const error = knownReason(cause);
      if (!error || error.code === 'DAEMON_NOT_RUNNING') throw cause;
      console.error(printable(`error: ${name}: ${error.message} (${error.code})`));
      process.exitCode = 1;
      outcomes.push({ name, status: 'failed', error });
    }
  }
  return outcomes;
}

async function update(name: string | undefined, options: ReviewOptions): Promise<void> {
  const outcomes =
    name === undefined
      ? await updateAll(options)
      : [await reviewAndApprove({ name, ref: options.ref }, options)];
  if (options.json) report(options, outcomes, String);
}

async function list(options: Options): Promise<void> {
  const listing = await onSources(options, (sources) => sources.list());
  report(options, listing.sources, () => describeSources(listing));
}

async function rollBack(typed: string, options: Options): Promise<void> {
  const source = await onSources(options, (sources) => sources.rollBack(parse(SourceName, typed)));
  report(options, source, ({ name, commit }) => `${name} is back at ${short(commit)}.`);
}

async function remove(typed: string, options: Options): Promise<void> {
  const name = parse(SourceName, typed);
  await onSources(options, (sources) => sources.remove(name));
  report(options, { name }, () => `Removed ${name}.`);
}

async function choose(type: string, source: string, options: Options): Promise<void> {
  const choice = { type: type.trim().toLowerCase(), source: parse(SourceName, source) };
  await onSources(options, (sources) => sources.choose(choice));
  report(options, choice, () => `${choice.type} now comes from ${choice.source}.`);
}

export function addSourceCommands(program: Command): void {
  const source = program
    .command('source')
    .description('take providers from git repositories and ACP indexes');
  const command = (usage: string, description: string) =>
    source.command(usage).description(description).addOption(jsonOption()).addOption(machineOption());
  const reviewing = (usage: string, description: string) =>
    command(usage, description)
      .option('--ref <ref>', 'the branch, tag or commit to follow')
      .option('--yes', 'approve without asking')
      .option('--approve <digest>', 'approve only if the review has this digest');

  reviewing(
    'add <url>',
    'review a repository or an ACP index (a URL ending in .json), and make it live once you approve',
  )
    .option('--name <name>', 'what to call it (default: @owner-repo)')
    .action(add);
  command('list', 'list the sources, with their commits and conflicts').action(list);
  reviewing('update [name]', 'review what is new in one source or all, and approve it').action(update);
  command('rollback <name>', 'go back to the version before, without the network').action(rollBack);
  command('remove <name>', 'remove a source and its providers').action(remove);
  command('choose <type> <source>', 'settle which source a provider comes from').action(choose);
}
