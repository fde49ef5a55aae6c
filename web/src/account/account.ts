import { type Driving, restriction } from '@drover/schemas/driving';
import type { Account, MachineView } from '@drover/schemas/machine';
import { accessTo, MACHINE_RULES, permits, RELAY_RULES, type Rule } from '@drover/schemas/permissions';
import { createContext, use } from 'react';

export const AccountContext = createContext<Account | undefined>(undefined);

/** The session that is on screen. Every control below it is then subject to its owner's restriction. */
export const DrivingContext = createContext<Driving | undefined>(undefined);

export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new Error('useAccount needs the signed-in shell.');
  return account;
}

const RULES = { ...RELAY_RULES, ...MACHINE_RULES };
export type Action = keyof typeof RULES;

/** Why this person may not do it, or nothing if they may. The relay decides; this only explains. */
export function denial(
  account: Account,
  action: Action,
  machine?: MachineView,
  session?: Driving,
): string | undefined {
  const rule: Rule = RULES[action];
  const access = machine && accessTo(machine);
  const person = { userId: account.user.id, role: account.role };
  if (permits(rule, person, access))
    return access && restriction({ path: action, person, session, machine: access });
  if (account.role === 'viewer') return 'Viewers can only watch. Ask an admin for the member role.';
  return rule.onOwnMachine
    ? `Only this machine’s owner or a team ${rule.role} can do this.`
    : `Only a team ${rule.role} can do this.`;
}

export function useDenial(action: Action, machine?: MachineView, session?: Driving): string | undefined {
  const onScreen = use(DrivingContext);
  return denial(useAccount(), action, machine, session ?? onScreen);
}
