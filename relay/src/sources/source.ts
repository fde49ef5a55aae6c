/** A team's source as the relay holds it in memory, and which machines are to have which version. */
import type { Prisma } from '@drover/prisma';
import type { Pin, SourceAddress, SourceTarget, TeamSourceVersion } from '@drover/schemas/source';
import type { Machine } from '../fleet/machine';

export const WITHOUT_CONTENT = {
  versions: { omit: { content: true, problems: true }, orderBy: { id: 'desc' } },
  consents: true,
} satisfies Prisma.SourceInclude;

export interface Version extends TeamSourceVersion {
  id: number;
}

export interface Source extends SourceAddress {
  id: string;
  teamId: string;
  name: string;
  target: SourceTarget;
  createdAt: number;
  /** Newest first. */
  history: Version[];
  /** Reviewed, and awaiting approval. */
  pending: (Pin & { id: number }) | undefined;
  consents: Map<string, { userId: string; digests: string[] }>;
}

export function targetOf({
  machineId,
  label,
}: {
  machineId?: string | null;
  label?: string | null;
}): SourceTarget {
  if (machineId) return { kind: 'machine', machineId };
  return label ? { kind: 'label', label } : { kind: 'team' };
}

export function sourceOf(row: Prisma.SourceGetPayload<{ include: typeof WITHOUT_CONTENT }>): Source {
  const { id, teamId, name, url, ref, versions } = row;
  const history = versions.flatMap(({ id, commit, digest, approvedAt, ...version }): Version[] => {
    const approvedBy = { id: version.approvedById ?? '', name: version.approvedByName ?? '' };
    const rolledBackAt = version.rolledBackAt?.getTime() ?? null;
    return approvedAt
      ? [{ id, commit, digest, approvedAt: approvedAt.getTime(), approvedBy, rolledBackAt }]
      : [];
  });
  return {
    ...{ id, teamId, name, url, ref, history },
    target: targetOf(row),
    createdAt: row.createdAt.getTime(),
    pending: versions.find(({ approvedAt }) => !approvedAt),
    consents: new Map(row.consents.map((consent) => [consent.machineId, consent])),
  };
}

/** The live version, and then those that rollbacks would go through. */
export const standingVersions = ({ history }: Source) =>
  history.filter(({ rolledBackAt }) => rolledBackAt === null);

export function targets({ teamId, target }: Source, machine: Machine): boolean {
  if (machine.teamId !== teamId) return false;
  if (target.kind === 'machine') return target.machineId === machine.id;
  return target.kind === 'team' || machine.settings.labels.includes(target.label);
}

/** The digests that the machine's present owner accepted. Empty if they declined, and absent if they said nothing. */
export function consentOn({ consents }: Source, machine: Machine): string[] | undefined {
  const consent = consents.get(machine.id);
  return consent?.userId === machine.ownerId ? consent?.digests : undefined;
}

/** Consent is to one version, or whoever approves the next could run anything on a private machine. */
export function versionFor(source: Source, machine: Machine): Version | undefined {
  if (!targets(source, machine)) return undefined;
  const versions = standingVersions(source);
  if (machine.visibility === 'shared') return versions[0];
  const accepted = consentOn(source, machine);
  if (accepted?.length === 0) return undefined;
  return versions.find(
    ({ digest, approvedBy }) => approvedBy.id === machine.ownerId || accepted?.includes(digest),
  );
}
