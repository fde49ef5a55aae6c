import { LogOut, Monitor, Moon, Sun, UserRound, UsersRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTheme } from 'next-themes';
import type { ReactElement, ReactNode } from 'react';
import { toast } from 'sonner';
import { useAccount } from '../account/account';
import { signOut } from '../account/auth';
import { switchTeam, useTeams } from '../account/team';
import { routes } from '../browser/routes';
import { Button } from '../ui/button';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu';

export const THEMES = [
  { value: 'system', label: 'System theme', icon: Monitor },
  { value: 'light', label: 'Light theme', icon: Sun },
  { value: 'dark', label: 'Dark theme', icon: Moon },
];

export function signOutOrExplain(): void {
  signOut().catch((error: Error) => toast.error(error.message));
}

export function SignOutButton() {
  return <Button onClick={signOutOrExplain}>Sign out</Button>;
}

export function AccountMenu({ trigger, children }: { trigger: ReactElement; children?: ReactNode }) {
  const { user, team, role } = useAccount();
  const teams = useTeams((state) => state.teams);
  const router = useRouter();
  const { theme, setTheme } = useTheme();
  return (
    <Menu trigger={trigger}>
      {children}
      <div className="px-2 py-1.5">
        <p className="truncate font-medium">{user.email}</p>
        <p className="truncate text-xs text-faint first-letter:uppercase">
          {role} of {team.name}
        </p>
      </div>
      <MenuItem icon={UserRound} onSelect={() => router.push(routes.settings({ tab: 'account' }))}>
        Your account
      </MenuItem>
      {teams.length > 1 && (
        <>
          <MenuSeparator />
          {teams.map(({ id, name }) => (
            <MenuItem
              key={id}
              icon={UsersRound}
              checked={id === team.id}
              onSelect={() => id === team.id || switchTeam(id)}
            >
              <span className="truncate">{name}</span>
            </MenuItem>
          ))}
        </>
      )}
      <MenuSeparator />
      {THEMES.map(({ value, label, icon }) => (
        <MenuItem key={value} icon={icon} checked={theme === value} onSelect={() => setTheme(value)}>
          {label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={signOutOrExplain}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
