import type { SessionSummary } from '@drover/schemas/session';
import { hasTerminal } from '@drover/schemas/status';
import { MessagesSquare, SquareTerminal } from 'lucide-react';
import { useState } from 'react';
import { Shelf } from '../browser/storage';
import { useUrlParam } from '../browser/url';
import { usePageCommands } from '../shell/commands';

export const VIEWS = [
  { value: 'terminal', label: 'Terminal', icon: SquareTerminal },
  { value: 'chat', label: 'Chat', icon: MessagesSquare },
] as const;
export type View = (typeof VIEWS)[number]['value'];

const PHONE = '(max-width: 47.99rem)';

const preferences = new Shelf<View>('session');
const preferred = () => preferences.get('view') ?? (matchMedia(PHONE).matches ? 'chat' : 'terminal');

/** The view that the address names, or else the one last preferred. A chat is only kept if there is one. */
export function useView(session: SessionSummary) {
  const [named, setView] = useUrlParam('view');
  const [usual, setUsual] = useState<View | 'trying'>(() => (preferred() === 'chat' ? 'trying' : 'terminal'));
  const chosen = VIEWS.find(({ value }) => value === named)?.value;
  const view: View = hasTerminal(session) ? (chosen ?? (usual === 'trying' ? 'chat' : usual)) : 'chat';

  function prefer(next: View) {
    preferences.set('view', next);
    setView(next);
  }

  usePageCommands(
    VIEWS.filter(({ value }) => value !== view && hasTerminal(session)).map(({ value, icon }) => ({
      label: `Show the ${value}`,
      icon,
      run: () => prefer(value),
    })),
  );
  return {
    view,
    prefer,
    /** For this once, as to answer a dialog. */
    showTerminal: () => setView('terminal'),
    onChatKnown: (available: boolean) => usual === 'trying' && setUsual(available ? 'chat' : 'terminal'),
  };
}
