import { VISIBILITIES } from '@drover/schemas/permissions';
import { z } from 'zod';
import { procedure, router } from '../people/trpc';
import { agentPackagePath } from '../site/agent-package';
import { issueEnrolmentToken } from './tokens';

/** Quotes only where it must, since people read these commands. A host name may hold `$`, `;` or brackets. */
const shellWord = (word: string) => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export const enrolmentRouter = router({
  create: procedure.input(z.object({ visibility: z.enum(VISIBILITIES) })).mutation(async ({ ctx, input }) => {
    const { member, relayUrl } = ctx.connection;
    const packageUrl = relayUrl + (await agentPackagePath(ctx.config.assetsDir));
    const issued = await issueEnrolmentToken(ctx.db, {
      teamId: member.teamId,
      ownerId: member.userId,
      visibility: input.visibility,
    });
    return {
      ...issued,
      installCommand: `npm install -g ${shellWord(packageUrl)}`,
      connectCommand: `drover connect ${shellWord(relayUrl)} --token ${issued.token}`,
    };
  }),
});
