/** Turns the ACP registry's index into the files of a source. Every machine must get the same bytes, so this never changes. */
import { posix } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { type LoadProblem, SOURCE_LIMITS } from '@drover/schemas/source';
import { sha256 } from '@drover/schemas/sources/digest';
import { z } from 'zod';
import { JsonFileError, lineFinder, parseObject } from '../config/json-file';
import type { Tree, TreeFile } from './tree';

const INDEX_FILE = 'index';
/** A binary's name and arguments are those of the first of these that the agent has. */
const PLATFORMS = ['linux-x86_64', 'linux-aarch64', 'darwin-aarch64', 'darwin-x86_64'];

const TIME_TO_DOWNLOAD = { startTimeoutMs: 300_000 };

const text = z.string().trim();
const Run = z.object({
  args: z.array(z.string()).nullish(),
  env: z.record(z.string(), z.string()).nullish(),
});
const Package = Run.extend({ package: text.regex(/^[^-\s]/, 'Name a package') });
const Binary = Run.extend({ archive: text, cmd: text.min(1) });

const Agent = z.object({
  id: text.toLowerCase().regex(/^[a-z0-9][a-z0-9-]{0,99}$/, 'Use up to 100 letters, digits and "-"'),
  name: text.min(1),
  version: text.nullish(),
  distribution: z.object({
    npx: Package.nullish(),
    uvx: Package.nullish(),
    binary: z.record(z.string(), Binary).nullish(),
  }),
});
type Agent = z.infer<typeof Agent>;

const unreadable = (message: string) => new DroverError('INVALID_INPUT', message);

function launchOf({ npx, uvx, binary }: Agent['distribution']) {
  const spawn = (command: string, first: string[], { args, env }: z.infer<typeof Run>) => ({
    command,
    args: [...first, ...(args ?? [])],
    env: env ?? undefined,
  });
  if (npx)
    return {
      spawn: spawn('npx', ['--yes', npx.package], npx),
      install: 'Install Node.js, for npx.',
      acp: TIME_TO_DOWNLOAD,
    };
  if (uvx)
    return {
      spawn: spawn('uvx', [uvx.package], uvx),
      install: 'Install uv, for uvx.',
      acp: TIME_TO_DOWNLOAD,
    };
  const builds = PLATFORMS.flatMap((platform) =>
    binary?.[platform] ? { platform, ...binary[platform] } : [],
  );
  const [build] = builds;
  if (!build) return undefined;
  const archives = builds.map(({ platform, archive }) => `${archive} (${platform})`).join(' or ');
  const command = posix.basename(build.cmd);
  return { spawn: spawn(command, [], build), install: `Put "${command}" on the PATH, from ${archives}` };
}

/** The prefix keeps an entry from hiding a built-in provider, which knows how to make that agent ask first. */
function manifestOf({ id, name, version, distribution }: Agent): TreeFile | undefined {
  const launch = launchOf(distribution);
  const type = `registry-${id}`;
  const manifest = {
    type,
    name: `${name} (registry)`,
    category: 'acp',
    providerVersion: version || undefined,
    aliases: [id],
    ...launch,
  };
  const data = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  return launch && { path: `acp/${type}/provider.v1.json`, executable: false, data };
}

function entriesOf(indexText: string): unknown[] {
  let index: Record<string, unknown>;
  try {
    index = parseObject(indexText);
  } catch (error) {
    if (!(error instanceof JsonFileError)) throw error;
    throw unreadable(
      `The index cannot be read${error.line ? `, at line ${error.line}` : ''}. ${error.message}`,
    );
  }
  if (!Array.isArray(index.agents))
    throw unreadable('That is not an ACP registry index: it has no "agents" list.');
  if (index.version != null && !/^\s*1\b/.test(String(index.version)))
    throw new DroverError('NOT_SUPPORTED', "Only version 1 of the ACP registry's index can be read.");
  if (index.agents.length > SOURCE_LIMITS.indexAgents)
    throw new DroverError('LIMIT_EXCEEDED', `The index lists over ${SOURCE_LIMITS.indexAgents} agents.`);
  return index.agents;
}

/** An entry that cannot be used is left out with its reason, and hides no other. */
export function treeOfIndex(indexText: string): Tree {
  const lineOf = lineFinder(indexText);
  const files = new Map<string, TreeFile>();
  const leftOut: LoadProblem[] = [];
  for (const [position, entry] of entriesOf(indexText).entries()) {
    const leaveOut = (message: string, path: PropertyKey[] = []) =>
      leftOut.length < SOURCE_LIMITS.problems &&
      leftOut.push({
        severity: 'warning',
        file: INDEX_FILE,
        line: lineOf(['agents', position, ...path]),
        message,
      });
    const { data: agent, error } = Agent.safeParse(entry);
    if (!agent) {
      const { path = [], message } = error.issues[0] ?? {};
      leaveOut(`Agent ${position + 1} is left out. ${path.join('.') || 'The entry'}: ${message}.`, path);
      continue;
    }
    const file = manifestOf(agent);
    if (!file) leaveOut(`${agent.id} is left out: it has no npx, uvx, Linux or macOS distribution.`);
    else if (files.has(file.path)) leaveOut(`${agent.id} is listed twice. Only the first is used.`);
    else files.set(file.path, file);
  }
  const sorted = [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  // A hash of what is used, so that new icons or another layout need no approval.
  const commit = sha256(Buffer.concat(sorted.map(({ data }) => data))).slice(0, 40);
  return { commit, files: sorted, leftOut };
}
