import { z } from 'zod';
import { Id, label } from './fields';
import { LIMITS } from './limits';
import { StartInput } from './session';
import { WorktreeChoice } from './worktree';

const PresetTarget = StartInput.pick({
  provider: true,
  cwd: true,
  model: true,
  thinkingLevel: true,
}).extend({
  machineId: z.string().max(64),
  /** Null is none. Without it, there is one if several launches share a repository. */
  worktree: WorktreeChoice.pick({ base: true }).nullish(),
});
type PresetTarget = z.infer<typeof PresetTarget>;

const placeOf = ({ cwd, worktree }: PresetTarget) => JSON.stringify([cwd, worktree ?? String(worktree)]);

function sharePlaces(targets: PresetTarget[]): boolean {
  return targets.every((a) => targets.every((b) => a.machineId !== b.machineId || placeOf(a) === placeOf(b)));
}

export const PresetLaunch = StartInput.pick({ title: true, record: true }).extend({
  prompt: z
    .string()
    .max(
      LIMITS.presetPromptLength,
      `A preset's prompt can have at most ${LIMITS.presetPromptLength} characters`,
    )
    .optional(),
  targets: z
    .array(PresetTarget)
    .max(LIMITS.launchesAtOnce)
    .refine(sharePlaces, 'The launches on one machine must have the same cwd and worktree'),
});
export type PresetLaunch = z.infer<typeof PresetLaunch>;

export const PresetRef = z.strictObject({ presetId: Id });

export const SavePresetInput = PresetRef.extend({
  name: label(LIMITS.nameLength),
  launch: PresetLaunch,
  /** That of the preset that was edited. It is left out for a new one. */
  revision: z.int().min(0).default(0),
});
export type SavePresetInput = z.infer<typeof SavePresetInput>;

/** A preset as one person sees it: without the targets on machines that they cannot see. */
export interface Preset {
  id: string;
  name: string;
  launch: PresetLaunch;
  revision: number;
  updatedBy: string;
  updatedAt: number;
}
