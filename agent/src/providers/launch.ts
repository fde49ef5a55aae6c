import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { ProviderInfo } from '@drover/schemas/provider';
import { isEditorCategory } from '@drover/schemas/status';
import { z } from 'zod';
import type { AdapterLaunchable } from '../adapters/launchable';
import { own } from '../config/paths';
import type { EditorAccess } from '../editors/access';
import type { Subject } from '../readiness/version';
import type { Spec } from '../spec/types';
import { fill, mergeArgs } from './argv';
import type { DeclaredAuth, Manifest, StaticOption } from './manifest';
import { environmentOf, userEnvironment } from './program';
import { activeMode } from './settings';

/** Labels that allow one action. Those that would allow it for good, such as "trust", are left out. */
const POSITIVE_HINTS = ['allow once', 'yes', 'approve', 'accept', 'allow', 'proceed', 'run', 'confirm'];

/** Harmless even where a provider puts it into a shell's command line. */
const PLAIN_VALUE = /^[\p{L}\p{N}_][\p{L}\p{N}_.:/@+,[\]-]{0,199}$/u;

export interface LaunchRequest {
  type: string;
  cwd: string;
  model?: string;
  thinkingLevel?: string;
  /** Without an id, the latest conversation. */
  resume?: { id?: string };
  /** For recording what an agent shows while it is signed out. */
  evenIfNotReady?: boolean;
}

export interface AnyLaunchable {
  type: string;
  name: string;
  /** An absolute path. */
  command: string;
  args: string[];
  /** The child's complete environment. */
  env: Record<string, string>;
  /** The agent's own id for the conversation, where Drover chose it or was given it. */
  agentSessionId?: string;
  autoApprove?: { modeId: string; label: string; pressesButtons: boolean; positiveHints: string[] };
}

export interface CliLaunchable extends AnyLaunchable {
  category?: 'cli';
  spec: Spec;
  sendDelayMs?: number;
  stop?: { strategy: 'command' | 'ctrl_c' | 'signal'; command?: string; graceMs?: number };
}

export interface AcpLaunchable extends AnyLaunchable {
  category: 'acp';
  /** What to choose through the protocol, before the first message. */
  choices: { mode?: string; model?: string; thinkingLevel?: string };
  /** Other options that must have these values for the agent to ask before it acts. */
  askingOptions: Record<string, string>;
  startTimeoutMs?: number;
  staticOptions: StaticOption[];
  auth: DeclaredAuth[];
}

export interface EditorLaunchable extends Omit<AnyLaunchable, 'command' | 'args'> {
  category: 'ide' | 'extension';
  access: EditorAccess;
}

export type Launchable = CliLaunchable | AcpLaunchable | EditorLaunchable | AdapterLaunchable;

/** What a launch can ask of a provider. Over ACP, a model and a conversation need no arguments. */
export function launchChoicesOf(
  manifest: Partial<Manifest>,
): Pick<ProviderInfo, 'modelOptions' | 'thinkingLevelOptions' | 'canResume'> {
  const { category, resume, modelOptions, thinkingLevelOptions, staticConfigOptions } = manifest;
  if (isEditorCategory(category)) {
    const takesModel = modelOptions || manifest.controls?.some(({ id }) => id === 'model');
    // The conversation is the editor's, so to resume is to attach again.
    const canResume = { byId: false, latest: true };
    return { modelOptions: takesModel ? (modelOptions ?? []) : null, thinkingLevelOptions: null, canResume };
  }
  const isAcp = category === 'acp';
  const staticValues = (wanted: string) =>
    staticConfigOptions?.find((option) => option.category === wanted)?.options?.map(({ value }) => value);
  const models = modelOptions ?? staticValues('model') ?? Object.keys(manifest.modelLaunchValueMap ?? {});
  const levels =
    thinkingLevelOptions ?? staticValues('thought_level') ?? Object.keys(manifest.thinkingLevelMap ?? {});
  const resumesWith = (args?: string[]) => Boolean(resume?.supported && args?.length);
  return {
    modelOptions: isAcp || manifest.modelLaunchArgs?.length ? models : null,
    thinkingLevelOptions: (isAcp && levels.length > 0) || manifest.thinkingLaunchArgs?.length ? levels : null,
    canResume: isAcp
      ? { byId: resume?.supported !== false, latest: false }
      : { byId: resumesWith(resume?.resumeSessionArgs), latest: resumesWith(resume?.resumeArgs) },
  };
}

interface Choice {
  what: string;
  isTaken: boolean;
  /** Absent where the value goes through the protocol. */
  args?: string[];
  map?: Record<string, string>;
  options?: string[];
}

export function chosenValue(type: string, wanted: string | undefined, choice: Choice): string | undefined {
  const name = wanted?.trim();
  if (!name) return undefined;
  const { what, isTaken, args, map, options } = choice;
  if (!isTaken) throw new DroverError('NOT_SUPPORTED', `${type} takes no ${what}. Launch it without one.`);
  const value = own(map, name) ?? name;
  if (!args?.length) return value;
  const isDeclared = own(map, name) !== undefined || options?.includes(name);
  if (isDeclared ? /^[^-\0][^\0]*$/.test(value) : PLAIN_VALUE.test(value)) return value;
  throw new DroverError(
    'INVALID_INPUT',
    `A ${what} starts with a letter or digit, and has only those and "_.:/@+,[]-", 200 at most.`,
  );
}

function conversationOf({ type, resume: declared }: Manifest, { resume }: LaunchRequest) {
  if (!resume) {
    const args = declared?.newSessionArgs ?? [];
    return { args, id: args.some((arg) => arg.includes('{{id}}')) ? randomUUID() : undefined };
  }
  const args = resume.id === undefined ? declared?.resumeArgs : declared?.resumeSessionArgs;
  if (!declared?.supported || !args?.length) {
    const which = resume.id === undefined ? 'its latest conversation' : 'a conversation by its id';
    throw new DroverError('NOT_SUPPORTED', `${type} cannot resume ${which}. Start a new session.`);
  }
  if (resume.id === undefined) return { args };
  const id = chosenValue(type, resume.id, { what: 'conversation id', isTaken: true, args });
  if (id === undefined || (declared.sessionIdFormat === 'uuid' && !z.guid().safeParse(id).success)) {
    throw new DroverError('INVALID_INPUT', `That is not the id of a ${type} conversation.`);
  }
  return { args, id };
}

/** A session records its conversation's id only if the agent can load it again. */
function acpConversationOf(manifest: Manifest, { resume }: LaunchRequest) {
  if (resume && (resume.id === undefined || !launchChoicesOf(manifest).canResume.byId)) {
    throw new DroverError(
      'NOT_SUPPORTED',
      `${manifest.type} has no conversation that it can load for this session. Start a new session.`,
    );
  }
  return { args: [], id: resume?.id };
}

function stopOf({ resume }: Manifest): CliLaunchable['stop'] {
  const { stopStrategy, stopCommand: command, shutdownGraceMs: graceMs } = resume ?? {};
  if (stopStrategy === 'ctrl_c') return { strategy: 'ctrl_c', graceMs };
  if (stopStrategy !== 'signal' && command) return { strategy: 'command', command, graceMs };
  return stopStrategy || graceMs !== undefined ? { strategy: 'signal', graceMs } : undefined;
}

export function planEditorLaunch(
  request: LaunchRequest,
  manifest: Manifest,
  access: EditorAccess,
): EditorLaunchable {
  const { type, name, category } = manifest;
  chosenValue(type, request.model, {
    what: 'model',
    isTaken: launchChoicesOf(manifest).modelOptions !== null,
  });
  chosenValue(type, request.thinkingLevel, { what: 'thinking level', isTaken: false });
  return {
    type,
    name,
    category: category === 'ide' ? category : 'extension',
    env: userEnvironment(),
    access,
  };
}

interface Ready extends Subject {
  /** An acp provider has none. */
  spec: Spec | undefined;
  /** The machine's values for the provider's settings. */
  stored: Record<string, unknown> | undefined;
}

export function planLaunch(request: LaunchRequest, ready: Ready): CliLaunchable | AcpLaunchable {
  const { manifest, program, executable, spec, stored } = ready;
  const { type, thinkingLaunchArgs = [] } = manifest;
  const isAcp = manifest.category === 'acp';
  // The ids that an agent gives its models, which a resume brings back, need not be fit for an argument.
  const isProtocolModel = isAcp && request.resume && !PLAIN_VALUE.test(request.model ?? '');
  const modelLaunchArgs = (!isProtocolModel && manifest.modelLaunchArgs) || [];
  const workingDir = resolve(request.cwd);
  const mode = activeMode(manifest, stored);
  const modeArgs = mode?.strategy === 'launch-args' ? mode : undefined;
  const conversation = (isAcp ? acpConversationOf : conversationOf)(manifest, request);
  const offered = launchChoicesOf(manifest);
  const model = chosenValue(type, request.model, {
    what: 'model',
    isTaken: offered.modelOptions !== null,
    args: modelLaunchArgs,
    map: manifest.modelLaunchValueMap,
    options: manifest.modelOptions,
  });
  const level = chosenValue(type, request.thinkingLevel, {
    what: 'thinking level',
    isTaken: offered.thinkingLevelOptions !== null,
    args: thinkingLaunchArgs,
    map: manifest.thinkingLevelMap,
    options: manifest.thinkingLevelOptions,
  });
  const args = mergeArgs(fill(program.args, { workingDir }), {
    remove: modeArgs?.removeArgs,
    add: [
      fill(modeArgs?.launchArgs ?? [], { workingDir }),
      model === undefined ? [] : fill(modelLaunchArgs, { workingDir, model }),
      level === undefined ? [] : fill(thinkingLaunchArgs, { workingDir, level }),
      fill(conversation.args, { workingDir, ...(conversation.id && { id: conversation.id }) }),
    ],
  });
  const common: AnyLaunchable = {
    type,
    name: manifest.name,
    command: executable,
    args,
    env: environmentOf(program),
    agentSessionId: conversation.id,
    autoApprove: mode && {
      modeId: mode.id,
      label: mode.label,
      pressesButtons: mode.strategy === 'pty-parse-default',
      positiveHints: manifest.approvalPositiveHints ?? POSITIVE_HINTS,
    },
  };
  if (isAcp) {
    // Asking would undo what an auto-approve mode's arguments are for.
    const asking = modeArgs ? undefined : manifest.acp;
    return {
      ...common,
      category: 'acp',
      choices: {
        mode: asking?.askingMode,
        model: modelLaunchArgs.length > 0 ? undefined : model,
        thinkingLevel: thinkingLaunchArgs.length > 0 ? undefined : level,
      },
      askingOptions: asking?.askingOptions ?? {},
      startTimeoutMs: manifest.acp?.startTimeoutMs,
      staticOptions: manifest.staticConfigOptions ?? [],
      auth: manifest.auth ?? [],
    };
  }
  if (!spec) throw new Error(`${type} is available but has no spec`);
  return { ...common, spec, sendDelayMs: manifest.sendDelayMs, stop: stopOf(manifest) };
}
