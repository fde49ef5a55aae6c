import { WebLinksAddon } from '@xterm/addon-web-links';
import type { Terminal } from '@xterm/xterm';

/** Makes web addresses clickable, whether they are printed or hidden behind a label. */
export function enableLinks(terminal: Terminal): void {
  const activate = (_event: MouseEvent, address: string) => {
    if (/^https?:\/\//i.test(address)) window.open(address, '_blank', 'noopener,noreferrer');
  };
  // A label can claim anything, so pointing at one shows where it really leads.
  const hover = (_event: MouseEvent, address: string) => terminal.element?.setAttribute('title', address);
  const leave = () => terminal.element?.removeAttribute('title');
  terminal.options.linkHandler = { activate, hover, leave };
  terminal.loadAddon(new WebLinksAddon(activate, { hover, leave }));
}
