import { readFileSync } from 'node:fs';
import { DroverError } from '@drover/schemas/errors';
import { Id, Timestamp } from '@drover/schemas/fields';
import { Pin, SourceAddress, SourceName } from '@drover/schemas/source';
import { z } from 'zod';

const Version = Pin.extend({
  ...SourceAddress.shape,
  approvedAt: Timestamp,
  approvedBy: z.string(),
  /** The name of the folder that its files were written to. */
  checkout: Id,
});
export type Version = z.infer<typeof Version>;

const StoredSource = z.object({
  name: SourceName,
  teamSourceId: Id.nullable(),
  /** Newest first. The first is live. */
  history: z.tuple([Version], Version),
});
export type StoredSource = z.infer<typeof StoredSource>;

/** `external/.store/state.json`, which alone decides what is loaded. */
const State = z.object({
  format: z.literal(1),
  sources: z.array(StoredSource),
  choices: z.array(z.object({ type: z.string(), source: SourceName })),
});
export type State = z.infer<typeof State>;

export function readState(file: string): State {
  try {
    return State.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return { format: 1, sources: [], choices: [] };
    throw new DroverError(
      'CONFIG_INVALID',
      'external/.store/state.json is damaged or from a newer Drover, so no source is loaded. Restore it, upgrade, or delete it and add the sources again.',
      { cause },
    );
  }
}

export function findSource({ sources }: State, name: string): StoredSource {
  const source = sources.find((each) => each.name === name);
  if (source) return source;
  throw new DroverError(
    'SOURCE_NOT_FOUND',
    `This machine has no source "${name}". See "drover source list".`,
  );
}

export function dropSource(state: State, name: string): void {
  state.sources = state.sources.filter((source) => source.name !== name);
  state.choices = state.choices.filter(({ source }) => source !== name);
}
