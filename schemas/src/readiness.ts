import { z } from 'zod';
import { ReasonField, Timestamp } from './fields';
import { LIMITS } from './limits';

const PREFLIGHT_STATES = ['connected', 'not_configured', 'disabled', 'error', 'incompatible'] as const;
const AUTHENTICATIONS = ['authenticated', 'not_authenticated', 'unknown', 'not_applicable'] as const;
const AVAILABILITIES = [
  'NOT_INSTALLED',
  'INSTALLED_BUT_UNHEALTHY',
  'INSTALLED_NOT_AUTHENTICATED',
  'INSTALLED_AND_READY',
  'UNKNOWN',
] as const;
export type Availability = (typeof AVAILABILITIES)[number];

export const MAX_MODELS = 200;

/** What a probe of one provider on one machine found. Adapters return this, and declarative providers get it. */
export const Preflight = z.object({
  state: z.enum(PREFLIGHT_STATES),
  installed: z.boolean(),
  authentication: z.enum(AUTHENTICATIONS).default('unknown'),
  version: z.string().max(128).nullable().default(null),
  compatible: z.boolean().default(true),
  models: z.array(z.string().min(1).max(LIMITS.titleLength)).max(MAX_MODELS).default([]),
  reason_code: ReasonField.shape.code.nullable().default(null),
  /** Says what to do, and holds no secret and no private path. */
  message: z.string().max(LIMITS.reasonLength).nullable().default(null),
});
export type Preflight = z.infer<typeof Preflight>;

/** The one result that every surface shows. */
export const Readiness = Preflight.extend({
  availability: z.enum(AVAILABILITIES),
  launchable: z.boolean(),
  /** When the probe ran, by the machine's clock. */
  checkedAt: Timestamp,
});
export type Readiness = z.infer<typeof Readiness>;

/** What the relay keeps: the models stay on the machine. */
export const BriefReadiness = Readiness.omit({ models: true });
export type BriefReadiness = z.infer<typeof BriefReadiness>;

function availabilityOf({ state, installed, compatible, authentication }: Preflight): Availability {
  if (!installed) return 'NOT_INSTALLED';
  if (!compatible || state === 'incompatible' || state === 'error') return 'INSTALLED_BUT_UNHEALTHY';
  if (authentication === 'not_authenticated') return 'INSTALLED_NOT_AUTHENTICATED';
  return state === 'connected' && authentication !== 'unknown' ? 'INSTALLED_AND_READY' : 'UNKNOWN';
}

export function readinessOf(preflight: Preflight, checkedAt: number): Readiness {
  const availability = availabilityOf(preflight);
  const isUnverified =
    availability === 'UNKNOWN' &&
    preflight.state === 'not_configured' &&
    preflight.authentication === 'unknown';
  const launchable = availability === 'INSTALLED_AND_READY' || isUnverified;
  return { ...preflight, availability, launchable, checkedAt };
}
