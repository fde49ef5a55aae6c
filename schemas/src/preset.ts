import { z } from 'zod';
import { Id, label } from './fields';
import { LIMITS } from './limits';
import { StartInput } from './session';

export const PresetTarget = StartInput.pick({
  provider: true,
  cwd: true,
  model: true,
  thinkingLevel: true,
}).extend({ machineId: z.string().max(64), worktree: z.boolean().optional() });
export type PresetTarget = z.infer<typeof PresetTarget>;

export const PresetLaunch = StartInput.pick({ title: true, record: true }).extend({
  prompt: z
    .string()
    .max(
      LIMITS.presetPromptLength,
      `A preset's prompt can have at most ${LIMITS.presetPromptLength} characters`,
    )
    .optional(),
  targets: z.array(PresetTarget).max(LIMITS.launchesAtOnce),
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
