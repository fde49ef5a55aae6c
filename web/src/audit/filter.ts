import { AUDIT_KINDS, AUDIT_OUTCOMES } from '@drover/schemas/audit-kinds';
import type { AuditFilter } from '@drover/schemas/audit-log';

export const NO_FILTERS = { q: '', person: '', kind: '', machine: '', outcome: '', from: '', to: '' };

const LATEST_TIME = 4e12;

/** Midnight here, so many days after a day such as 2026-03-29. Days are not all 24 hours long. */
function startOf(day: string | null, daysLater = 0): number | undefined {
  const date = new Date(`${day}T00:00`);
  const time = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(time) ? undefined : Math.max(0, Math.min(time, LATEST_TIME));
}

/** The address's filters. A value that this version does not know filters nothing. */
export function filterOf(params: Pick<URLSearchParams, 'get'>): AuditFilter {
  return {
    search: params.get('q')?.trim().slice(0, 200) || undefined,
    actor: params.get('person') || undefined,
    kind: AUDIT_KINDS.find((kind) => kind === params.get('kind')),
    machine: params.get('machine') || undefined,
    outcome: AUDIT_OUTCOMES.find((outcome) => outcome === params.get('outcome')),
    from: startOf(params.get('from')),
    to: startOf(params.get('to'), 1),
  };
}

export const isFiltered = (filter: AuditFilter) => Object.values(filter).some((value) => value !== undefined);
