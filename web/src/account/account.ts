import type { Account, MachineView } from '@drover/schemas/machine';
import { MACHINE_RULES, permits, RELAY_RULES, type Rule } from '@drover/schemas/permissions';
import { createContext, use } from 'react';

export const AccountContext = createContext<Account | undefined>(undefined);

export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new Error('useAccount needs the signed-in shell.');
  return account;
}

const RULES = { ...RELAY_RULES, ...MACHINE_RULES };
export type Action = keyof typeof RULES;

/** Why this person may not do it, or nothing if they may. The relay decides; this only explains. */
export function denial(account: Account, action: Action, machine?: MachineView): string | undefined {
  const rule: Rule = RULES[action];
  const access = machine && { ownerId: machine.owner?.id ?? null, visibility: machine.visibility };
  if (permits(rule, { userId: account.user.id, role: account.role }, access)) return undefined;
  if (account.role === 'viewer') return 'Viewers can only watch. Ask an admin for the member role.';
  return rule.onOwnMachine
    ? `Only this machine’s owner or a team ${rule.role} can do this.`
    : `Only a team ${rule.role} can do this.`;
}

export function useDenial(action: Action, machine?: MachineView): string | undefined {
  return denial(useAccount(), action, machine);
}
