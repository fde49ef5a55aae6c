import type { TRPCDefaultErrorShape, TRPCError } from '@trpc/server';
import { ZodError } from 'zod';
import { knownReason, type Reason, reasonOf } from '../errors';
import { LIMITS } from '../limits';
import { clip } from '../text';

export function describeInvalid(error: ZodError): Reason {
  const problems = error.issues.slice(0, 3).map(({ path, message }) => {
    return path.length > 0 ? `${path.join('.')}: ${message}` : message;
  });
  return { code: 'INVALID_INPUT', message: clip(problems.join('; '), LIMITS.reasonLength) };
}

export function reasonOfCall(error: TRPCError): Reason {
  const known = knownReason(error);
  if (known) return known;
  if (error.code === 'NOT_FOUND') {
    return {
      code: 'UNKNOWN_PROCEDURE',
      message: 'There is no such call. The other side may need an upgrade.',
    };
  }
  if (error.code === 'BAD_REQUEST' && error.cause instanceof ZodError) return describeInvalid(error.cause);
  if (error.code === 'BAD_REQUEST' || error.code === 'PARSE_ERROR') {
    return { code: 'INVALID_INPUT', message: 'The request is not a valid tRPC message.' };
  }
  return reasonOf(error);
}

/** For `initTRPC.create`: every error leaves with a reason code, and without a stack. */
export const ROUTER_OPTIONS = {
  isDev: false,
  errorFormatter({ shape, error }: { shape: TRPCDefaultErrorShape; error: TRPCError }) {
    const reason = reasonOfCall(error);
    return { code: shape.code, message: reason.message, data: { reasonCode: reason.code } };
  },
};
