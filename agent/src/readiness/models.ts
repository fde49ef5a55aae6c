import { LIMITS as SHARED_LIMITS } from '@drover/schemas/limits';
import { MAX_MODELS } from '@drover/schemas/readiness';
import type { ModelsProbe } from './declared';
import { fieldOf, hasFields, jsonIn } from './json-output';
import { type Ask, isPackageRunner } from './queue';
import type { Subject } from './version';

/** A catalogue may hold each model's whole system prompt. */
const LIMITS = { timeoutMs: 8000, maxOutputLength: 4 * 1024 * 1024 };

/** Only what looks like an id leaves the machine, and so no sentence and no full path. */
const MODEL_ID = /^(?!.*[^\p{L}\p{N}]\/)[\p{L}\p{N}][\p{L}\p{N}_.:/@+,[\]-]*(?<!:)$/u;

const isModelId = (id: unknown): id is string =>
  typeof id === 'string' && id.length <= SHARED_LIMITS.titleLength && MODEL_ID.test(id);

function candidatesIn(output: string, json: ModelsProbe['json']): unknown[] {
  if (!json) return output.split('\n').map((line) => line.trim());
  const list = fieldOf(jsonIn(output), json.list);
  if (!Array.isArray(list)) return [];
  return list.filter((item) => hasFields(item, json.where)).map((item) => fieldOf(item, json.id));
}

export const modelsIn = (output: string, json: ModelsProbe['json']) =>
  [...new Set(candidatesIn(output, json).filter(isModelId))].slice(0, MAX_MODELS);

export async function askModels({ manifest, executable }: Subject, ask: Ask): Promise<string[]> {
  const probe = manifest.readiness?.models;
  if (!probe || isPackageRunner(executable)) return [];
  const { exitCode, stdout } = await ask([executable, ...probe.args], LIMITS);
  return exitCode === 0 ? modelsIn(stdout, probe.json) : [];
}
