import type { Role } from '@drover/schemas/permissions';
import { rolesUpTo } from '@drover/schemas/roles';
import { Field, Select } from '../ui/field';
import { useAccount } from './account';

export const ROLE_WORDING: Record<Role, { name: string; may: string }> = {
  viewer: { name: 'Viewer', may: 'Can only watch.' },
  member: { name: 'Member', may: 'Can launch, drive and answer sessions, and enrol machines.' },
  admin: { name: 'Admin', may: 'Can also manage machines, sources, provider settings and members.' },
  owner: { name: 'Owner', may: 'Can do all that an admin can, and manage the team and its owners.' },
};

/** Offers the roles up to the person's own. */
export function RoleField({ value, onChange }: { value: Role; onChange(role: Role): void }) {
  const { role: most } = useAccount();
  return (
    <Field label="Role" hint={ROLE_WORDING[value].may}>
      {(control) => (
        <Select {...control} value={value} onChange={(event) => onChange(event.target.value as Role)}>
          {rolesUpTo(most).map((role) => (
            <option key={role} value={role}>
              {ROLE_WORDING[role].name}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
