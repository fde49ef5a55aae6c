import type { Prisma } from '@drover/prisma';
import { LIMITS } from '@drover/schemas/limits';
import { storable } from '../storable';

/** A name as it is stored, with the key that keeps it unique in its team whatever its case. */
export function naming(text: string): { name: string; nameKey: string } {
  const name = storable(text);
  return { name, nameKey: name.normalize().toLowerCase() };
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that the team does not have. */
export async function freeName(tx: Prisma.TransactionClient, teamId: string, wanted: string) {
  const plain = naming(wanted);
  if ((await tx.machine.count({ where: { teamId, nameKey: plain.nameKey } })) === 0) return plain;

  const rows = await tx.machine.findMany({ where: { teamId, revokedAt: null }, select: { nameKey: true } });
  const taken = new Set(rows.map(({ nameKey }) => nameKey));
  for (let number = 2; ; number++) {
    const suffix = `-${number}`;
    const numbered = naming(wanted.slice(0, LIMITS.nameLength - suffix.length) + suffix);
    if (!taken.has(numbered.nameKey)) return numbered;
  }
}
