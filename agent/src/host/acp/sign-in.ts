import { basename } from 'node:path';
import { RequestError } from '@agentclientprotocol/sdk';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import { z } from 'zod';
import type { AcpLaunchable } from '../../providers/launch';
import type { DeclaredAuth } from '../../providers/manifest';
import type { Question } from '../chat/questions';

const AUTH_REQUIRED = -32000;
export const TRY_AGAIN = 'try-again';

export const AuthMethod = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullish(),
  type: z.string().default('agent'),
});
export type AuthMethod = z.infer<typeof AuthMethod>;

export const needsSignIn = (error: unknown) => error instanceof RequestError && error.code === AUTH_REQUIRED;

function adviceOf(
  command: string,
  { type, name, description, link, vars = [], args = [] }: DeclaredAuth,
): string {
  const step =
    type === 'terminal'
      ? `Run "${[basename(command), ...args].join(' ')}".`
      : vars.length > 0 &&
        `Set ${vars.map((each) => each.name).join(' and ')} for the daemon, restart the daemon, and start a new session.`;
  return [description ?? (!step && name), step, link].filter(Boolean).join(' ');
}

/** What to do on the machine. The ways in which the agent can sign itself in are offered as options. */
export function signInQuestion(provider: AcpLaunchable, refusal: string, methods: AuthMethod[]): Question {
  const declared = provider.auth.map((auth) => adviceOf(provider.command, auth)).filter(Boolean);
  const offered = methods.flatMap(({ name, description }) => (description ? `${name}: ${description}` : []));
  const steps = declared.length > 0 ? declared : offered;
  const lines = [
    refusal,
    '',
    `Sign in on the machine, as the user that runs Drover, and then try again${steps.length > 0 ? ':' : '.'}`,
    ...steps.map((step) => `- ${step}`),
  ];
  return {
    kind: 'sign-in',
    title: `${provider.name} needs you to sign in`,
    excerpt: clip(lines.join('\n'), LIMITS.dialogExcerptLength),
    choices: [
      { optionId: TRY_AGAIN, name: 'Try again' },
      ...methods.filter(({ type }) => type !== 'terminal').map(({ id, name }) => ({ optionId: id, name })),
    ],
  };
}
