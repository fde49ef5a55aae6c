import { AArrowDown, AArrowUp, Accessibility, Copy, Search } from 'lucide-react';
import { useState } from 'react';
import { Shelf } from '../browser/storage';
import type { TerminalController } from '../terminal/controller';
import { readText } from '../terminal/read-text';
import { copyText } from '../ui/copy';
import type { MenuCommand } from './session-actions';

const preferences = new Shelf<boolean>('terminal');

export function useTerminalCommands(controller: TerminalController | undefined) {
  const [screenReader, setScreenReader] = useState(() => preferences.get('screenReader') ?? false);
  const commands: MenuCommand[] = [
    { label: 'Find in terminal', icon: Search, run: () => controller?.openSearch() },
    {
      label: 'Copy all text',
      icon: Copy,
      run: () =>
        controller && copyText(readText(controller.terminal.buffer.active), 'Copied the terminal’s text.'),
    },
    { label: 'Smaller text', icon: AArrowDown, run: () => controller?.changeTextSize(-1) },
    { label: 'Larger text', icon: AArrowUp, run: () => controller?.changeTextSize(1) },
    {
      label: 'Screen reader mode',
      icon: Accessibility,
      checked: screenReader,
      run() {
        setScreenReader(!screenReader);
        preferences.set('screenReader', !screenReader);
      },
    },
  ];
  return { commands, screenReader };
}
