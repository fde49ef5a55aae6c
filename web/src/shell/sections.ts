import {
  Blocks,
  ChartColumn,
  FolderGit2,
  Inbox,
  type LucideIcon,
  Server,
  Settings,
  SquareTerminal,
} from 'lucide-react';
import { routes } from '../browser/routes';

interface Section {
  label: string;
  href: string;
  icon: LucideIcon;
  paths: string[];
  countsWaiting?: boolean;
  /** It has a place in a phone's bottom navigation. The others are under its menu. */
  pinned?: boolean;
}

/** The top-level pages, as the sidebar, the bottom navigation and the palette list them. */
export const SECTIONS: Section[] = [
  { label: 'Sessions', href: routes.sessions, icon: SquareTerminal, paths: ['/', '/new'], pinned: true },
  { label: 'Inbox', href: routes.inbox, icon: Inbox, paths: ['/inbox'], countsWaiting: true, pinned: true },
  {
    label: 'Machines',
    href: routes.machines,
    icon: Server,
    paths: ['/machines', '/machine', '/connect'],
    pinned: true,
  },
  { label: 'Providers', href: routes.providers(), icon: Blocks, paths: ['/providers'] },
  { label: 'Sources', href: routes.sources, icon: FolderGit2, paths: ['/sources', '/source'] },
  { label: 'Usage', href: routes.usage(), icon: ChartColumn, paths: ['/usage'] },
  { label: 'Settings', href: routes.settings(), icon: Settings, paths: ['/settings'] },
];
