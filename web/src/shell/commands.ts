import type { LucideIcon } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';

export interface PageCommand {
  label: string;
  icon: LucideIcon;
  /** Why it cannot be used now. The palette leaves it out then. */
  denied?: string;
  run(): void;
}

export const usePalette = create(() => ({ open: false }));
export const openPalette = () => usePalette.setState({ open: true });
export const closePalette = () => usePalette.setState({ open: false });

const offered = new Set<PageCommand[]>();

export function pageCommands(): PageCommand[] {
  return [...offered].flat().filter((command) => !command.denied);
}

/** Offers the actions of what is on screen in the palette. */
export function usePageCommands(commands: PageCommand[]): void {
  useEffect(() => {
    offered.add(commands);
    return () => void offered.delete(commands);
  }, [commands]);
}
