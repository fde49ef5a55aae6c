import { LogOut, Monitor, Moon, Sun } from 'lucide-react';
import { useTheme } from 'next-themes';
import type { ReactElement, ReactNode } from 'react';
import { toast } from 'sonner';
import { useAccount } from '../account/account';
import { signOut } from '../account/auth';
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
  const { user, role } = useAccount();
  const { theme, setTheme } = useTheme();
  return (
    <Menu trigger={trigger}>
      {children}
      <div className="px-2 py-1.5">
        <p className="truncate font-medium">{user.email}</p>
        <p className="text-xs text-faint">Team {role}</p>
      </div>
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
