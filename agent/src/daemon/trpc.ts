import { auditDetail } from '@drover/schemas/audit';
import type { Caller } from '@drover/schemas/fields';
import { MACHINE_RULES, ruleFor } from '@drover/schemas/permissions';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import type { Services } from './services';

export interface CallContext extends Services {
  caller: Caller;
}

const t = initTRPC.context<CallContext>().create(ROUTER_OPTIONS);

export const router = t.router;

/** The relay audits the calls that it forwards. Local ones are recorded here and reach it through the outbox. */
export const procedure = t.procedure.use(async ({ ctx, path, getRawInput, next }) => {
  const result = await next();
  if (result.ok && ctx.caller.kind === 'local' && ruleFor(MACHINE_RULES, path)?.audited) {
    await ctx.outbox.audit(path, auditDetail(await getRawInput(), path));
  }
  return result;
});
