import { ROLES, type Role, reaches } from './permissions';

export { reaches };

/** The roles that someone may give, and those whose holders they may manage. */
export const rolesUpTo = (most: Role) => ROLES.filter((role) => reaches(most, role));

/** What a key acts as: its own role, but never more than its owner's. */
export const cappedRole = (role: Role, cap: Role | null) => (cap && reaches(role, cap) ? cap : role);

export const aRole = (role: Role) => `${role === 'admin' || role === 'owner' ? 'an' : 'a'} ${role}`;
