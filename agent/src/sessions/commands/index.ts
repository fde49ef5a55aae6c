import { resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { STATUSES, type Status } from '@drover/schemas/status';
import { type Command, InvalidArgumentError } from 'commander';
import { addTranscriptCommand } from '../../chat/commands';
import { positiveNumber } from '../../cli/arguments';
import { jsonOption, type ReportOptions, report } from '../../cli/output';
import { machineOption, type TargetOptions, withTarget } from '../../cli/target';
import { expandTilde } from '../../home';
import { addInspectorCommands } from '../../inspector/commands';
import { addSearchCommand } from '../../search/command';
import { describeUsage } from '../../usage/describe';
import { describeRelease } from '../../worktrees/commands';
import { attach } from './attach';
import { describeSession, describeSessions } from './describe';
import { savePicture, useControl } from './editor';
import { persist, warnIfUnconfirmed } from './persist';
import { send } from './send';
import { forSeveral } from './several';
import { wait } from './wait';

/** How long a launch or an answer is retried while the machine cannot be reached. */
const RETRY_FOR_MS = 20_000;
const DEFAULT_TIMEOUT_SECONDS = 600;

type Options = TargetOptions & ReportOptions;

interface StartOptions extends Options {
  cwd?: string;
  prompt?: string;
  title?: string;
  model?: string;
  thinking?: string;
  id?: string;
  record?: boolean;
  worktree?: string | true;
  base?: string;
}

function statusList(text: string): Status[] {
  return text.split(',').map((word) => {
    const status = STATUSES.find((each) => each === word.trim().toLowerCase());
    if (!status)
      throw new InvalidArgumentError(`Use one or more of ${STATUSES.join(', ')}, with commas between.`);
    return status;
  });
}

async function start(provider: string, options: StartOptions): Promise<void> {
  const { prompt, title, model, thinking: thinkingLevel, record, worktree, base } = options;
  if (base !== undefined && worktree === undefined)
    throw new DroverError('INVALID_INPUT', '--base needs --worktree.');
  const cwd = options.machine === undefined ? resolve(expandTilde(options.cwd ?? '.')) : options.cwd;
  const input = {
    sessionId: options.id ?? newId(),
    provider,
    cwd,
    prompt,
    title,
    model,
    thinkingLevel,
    record,
    worktree: worktree === undefined ? undefined : { branch: worktree === true ? undefined : worktree, base },
  };
  const deadline = AbortSignal.timeout(RETRY_FOR_MS);
  report(
    options,
    await persist(options, deadline, (client) => client.sessions.start.mutate(input)).catch(
      warnIfUnconfirmed(input.sessionId),
    ),
    describeSession,
  );
}

async function answer(
  sessionId: string,
  optionId: string,
  options: Options & { dialog: string; instruction?: string },
): Promise<void> {
  const { dialog: dialogId, instruction } = options;
  const input = { sessionId, answerId: newId(), dialogId, optionId, instruction };
  const message = await persist(options, AbortSignal.timeout(RETRY_FOR_MS), (client) =>
    client.sessions.answer.mutate(input),
  );
  report(options, { id: sessionId, dialogId, optionId, message }, () =>
    message ? `Answered. The instruction is message ${message.id}.` : 'Answered.',
  );
}

export function addSessionCommands(program: Command): void {
  const group = program.command('session').description('start, watch and steer sessions');
  const command = (usage: string, description: string) =>
    group.command(usage).description(description).addOption(machineOption());
  const reporting = (usage: string, description: string) =>
    command(usage, description).addOption(jsonOption());

  reporting('start <type>', 'start a session of an enabled provider')
    .option('--cwd <dir>', 'where to run it (default: here, or the home folder on another machine)')
    .option('--prompt <text>', 'a first message, delivered once the program is ready')
    .option('--title <title>', 'what to call it')
    .option('--model <model>', 'the model, if the provider takes one')
    .option('--thinking <level>', 'the thinking level, if the provider takes one')
    .option('--worktree [branch]', 'run it in a new git worktree, on this branch or a new one of its own')
    .option('--base <ref>', "where the worktree's branch starts (default: the current commit)")
    .option('--record', 'record its terminal on the machine')
    .option('--no-record', 'do not, whatever the configuration says')
    .option('--id <id>', 'your own id for it, which makes running the command again harmless')
    .action(start);

  reporting('list', 'list sessions, newest first')
    .option('--archived', 'list the archived ones instead')
    .action(async (options: Options & { archived?: boolean }) => {
      const all = await withTarget(options, (client) => client.sessions.list.query());
      const listed = all.filter(({ archivedAt }) => Boolean(archivedAt) === Boolean(options.archived));
      report(
        options,
        listed,
        options.archived && listed.length === 0 ? () => 'No archived sessions.' : describeSessions,
      );
    });

  addSearchCommand(group);

  reporting('show <id>', 'show a session and its open dialog').action(
    async (sessionId: string, options: Options) => {
      report(
        options,
        await withTarget(options, (client) => client.sessions.get.query({ sessionId })),
        describeSession,
      );
    },
  );

  reporting('send <id> <text>', 'send a message ("-" reads standard input) and wait until it is delivered')
    .option(
      '--timeout <seconds>',
      'withdraw it and fail after this long',
      positiveNumber,
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option(
      '--image <file>',
      'attach an image, for an ACP agent that takes them; repeatable',
      (file, files: string[] = []) => [...files, file],
    )
    .option('--no-wait', 'return once the machine has queued it')
    .option('--id <id>', 'your own id for it, which makes running the command again harmless')
    .action(send);

  reporting('edit <id> <message> <text>', 'change the text of a message that is still queued').action(
    async (sessionId: string, messageId: string, text: string, options: Options) => {
      const input = { sessionId, messageId, text };
      report(
        options,
        await withTarget(options, (client) => client.sessions.edit.mutate(input)),
        () => 'Edited.',
      );
    },
  );

  reporting('withdraw <id> <message>', 'take back a message that is still queued').action(
    async (sessionId: string, messageId: string, options: Options) => {
      const input = { sessionId, messageId };
      report(
        options,
        await withTarget(options, (client) => client.sessions.withdraw.mutate(input)),
        () => 'Withdrawn.',
      );
    },
  );

  reporting('set <id> <option> <value>', 'choose its mode, model or another option that "show" lists').action(
    async (sessionId: string, optionId: string, value: string, options: Options) => {
      await withTarget(options, (client) => client.sessions.setOption.mutate({ sessionId, optionId, value }));
      report(options, { id: sessionId, optionId, value }, () => 'Set.');
    },
  );

  reporting('control <id> <control>', 'use a control that "show" lists, such as new_session').action(
    useControl,
  );

  reporting('picture <id> <file>', "save a JPEG of the editor's window").action(savePicture);

  reporting('wait <id>', 'wait until a session has a status')
    .requiredOption('--status <status>', 'the status, or several with commas between', statusList)
    .option('--timeout <seconds>', 'fail after this long', positiveNumber, DEFAULT_TIMEOUT_SECONDS)
    .action(wait);

  reporting('answer <id> <option>', "press one of the open dialog's options")
    .requiredOption('--dialog <id>', 'the dialog that you saw; refused if the screen has moved on')
    .option(
      '--instruction <text>',
      'a message that follows if the answer is accepted, such as what to do instead',
    )
    .action(answer);

  reporting('screen <id>', 'print the screen as text').action(async (sessionId: string, options: Options) => {
    report(
      options,
      await withTarget(options, (client) => client.sessions.screen.query({ sessionId })),
      ({ text }) => text,
    );
  });

  addTranscriptCommand(group);
  addInspectorCommands(group);

  reporting('usage <id>', 'show the tokens and cost that its agent has reported').action(
    async (sessionId: string, options: Options) => {
      report(
        options,
        await withTarget(options, (client) => client.usage.get.query({ sessionId })),
        describeUsage,
      );
    },
  );

  command('attach <id>', 'put a session in this terminal; Ctrl-] detaches')
    .option('--read-only', 'watch without typing or resizing')
    .action(attach);

  reporting('cancel <id>', 'interrupt the current turn').action(
    async (sessionId: string, options: Options) => {
      await withTarget(options, (client) => client.sessions.cancel.mutate({ sessionId }));
      report(options, { id: sessionId }, () => 'Asked it to stop its turn.');
    },
  );

  reporting('resume <id>', 'run an ended session again, on the same conversation').action(
    async (sessionId: string, options: Options) => {
      const input = { sessionId, resumeId: newId() };
      const deadline = AbortSignal.timeout(RETRY_FOR_MS);
      report(
        options,
        await persist(options, deadline, (client) => client.sessions.resume.mutate(input)),
        describeSession,
      );
    },
  );

  reporting('rename <id> <title>', 'change its title').action(
    async (sessionId: string, title: string, options: Options) => {
      report(
        options,
        await withTarget(options, (client) => client.sessions.rename.mutate({ sessionId, title })),
        describeSession,
      );
    },
  );

  reporting('stop <id...>', 'end sessions and every process that they started').action(
    forSeveral('Stopped', (client, sessionId) => client.sessions.stop.mutate({ sessionId })),
  );

  reporting('archive <id...>', 'take sessions that have ended out of the list')
    .option('--stop', 'stop those that are still running first')
    .action(
      forSeveral('Archived', async (client, sessionId, { stop }: { stop?: boolean }) => {
        if (stop) await client.sessions.stop.mutate({ sessionId });
        return client.sessions.archive.mutate({ sessionId });
      }),
    );

  reporting('unarchive <id...>', 'put archived sessions back in the list').action(
    forSeveral('Unarchived', (client, sessionId) => client.sessions.unarchive.mutate({ sessionId })),
  );

  reporting('remove <id>', 'delete a session that has ended').action(
    async (sessionId: string, options: Options) => {
      const release = await withTarget(options, (client) => client.sessions.remove.mutate({ sessionId }));
      report(options, { id: sessionId, ...release }, () => `Removed.${describeRelease(release)}`);
    },
  );
}
