import { z } from 'zod';
import { DroverError } from '../errors';
import { Caller, Id, TerminalSize } from '../fields';
import { describeInvalid } from '../wire/error-shape';

export const OpenRequest = z.object({
  sessionId: Id,
  /** Needed through a relay. */
  machineId: z.string().max(64).optional(),
  /** The size that fits the viewer's window. */
  size: TerminalSize.optional(),
  /** What a returning viewer already has. The host continues from there if it still can. */
  resume: TerminalSize.extend({ offset: z.number().int().min(0) }).optional(),
  /** A read-only viewer neither types nor resizes. The relay sets it for those who may only watch. */
  readOnly: z.boolean().optional(),
  /** Set by the relay, or by the daemon for a local viewer, over whatever the viewer sent. */
  caller: Caller.optional(),
});
export type OpenRequest = z.infer<typeof OpenRequest>;

export function parseOpenRequest(request: unknown): OpenRequest {
  const parsed = OpenRequest.safeParse(request);
  if (!parsed.success) throw DroverError.from(describeInvalid(parsed.error));
  return parsed.data;
}
