import type { SessionSummary } from '@drover/schemas/session';
import { hasEditor, hasTerminal } from '@drover/schemas/status';
import { AppWindow, FileDiff, MessagesSquare, SquareTerminal } from 'lucide-react';
import { useState } from 'react';
import { Shelf } from '../browser/storage';
import { setUrlParams, useUrlParam } from '../browser/url';
import { usePageCommands } from '../shell/commands';

const VIEWS = [
  { value: 'terminal', label: 'Terminal', icon: SquareTerminal },
  { value: 'editor', label: 'Editor', icon: AppWindow },
  { value: 'chat', label: 'Chat', icon: MessagesSquare },
  { value: 'changes', label: 'Changes', icon: FileDiff },
] as const;
export type View = (typeof VIEWS)[number]['value'];

const PHONE = '(max-width: 47.99rem)';

const preferences = new Shelf<View>('session');
const preferred = () => preferences.get('view') ?? (matchMedia(PHONE).matches ? 'chat' : 'terminal');

/** The view that the address names, or else the one last preferred. A chat is only kept if there is one. */
export function useView(session: SessionSummary) {
  const [named, setView] = useUrlParam('view');
  const [usual, setUsual] = useState<View | 'trying'>(() => (preferred() === 'chat' ? 'trying' : 'terminal'));
  const has = { terminal: hasTerminal(session), editor: hasEditor(session), chat: true, changes: true };
  const views = VIEWS.filter(({ value }) => has[value]);
  const chosen = views.find(({ value }) => value === named)?.value;
  const view: View = chosen ?? (hasTerminal(session) && usual !== 'trying' ? usual : 'chat');

  function prefer(next: View) {
    // The changes take the side tabs' room, and no session opens in them.
    if (next === 'changes') return setUrlParams({ view: next, tab: '' });
    if (hasTerminal(session)) preferences.set('view', next);
    setView(next);
  }

  usePageCommands(
    views
      .filter(({ value }) => value !== view)
      .map(({ value, icon }) => ({
        label: `Show the ${value}`,
        icon,
        run: () => prefer(value),
      })),
  );
  return {
    view,
    views,
    prefer,
    /** For this once, as to answer a dialog. */
    showTerminal: () => setView('terminal'),
    onChatKnown: (available: boolean) => usual === 'trying' && setUsual(available ? 'chat' : 'terminal'),
  };
}
