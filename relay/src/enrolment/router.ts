import { VISIBILITIES } from '@drover/schemas/permissions';
import { shellWord } from '@drover/schemas/shell-word';
import { z } from 'zod';
import { asMember } from '../accounts/members/authority';
import { procedure, router } from '../people/trpc';
import { agentPackagePath } from '../site/agent-package';
import { issueEnrolmentToken, termsFor } from './tokens';

const CodeRef = z.object({ code: z.string().max(64) });

export const enrolmentRouter = router({
  create: procedure.input(z.object({ visibility: z.enum(VISIBILITIES) })).mutation(async ({ ctx, input }) => {
    const { relayUrl } = ctx.connection;
    const packageUrl = relayUrl + (await agentPackagePath(ctx.config.assetsDir));
    const issued = await asMember(ctx, (tx) =>
      issueEnrolmentToken(tx, termsFor(ctx.connection, input.visibility)),
    );
    return {
      ...issued,
      installCommand: `npm install -g ${shellWord(packageUrl)}`,
      connectCommand: `drover connect ${shellWord(relayUrl)} --token ${issued.token}`,
      deviceCommand: `drover connect ${shellWord(relayUrl)}`,
    };
  }),

  describeDevice: procedure
    .input(CodeRef)
    .query(({ ctx, input }) => ctx.deviceCodes.describe(input.code, ctx.connection.account)),

  approveDevice: procedure
    .input(CodeRef.extend({ visibility: z.enum(VISIBILITIES) }))
    .mutation(({ ctx, input }) => ctx.deviceCodes.approve(ctx, input.code, input.visibility)),

  denyDevice: procedure.input(CodeRef).mutation(({ ctx, input }) => ctx.deviceCodes.deny(ctx, input.code)),
});
