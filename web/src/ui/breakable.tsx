import type { ReactNode } from 'react';

const UNBROKEN = /(\S{256})/u;

/** Cuts up a very long word. If its letters are kerned, Chromium otherwise wraps it in quadratic time. */
export function breakable(text: string): ReactNode {
  const pieces = text.split(UNBROKEN);
  if (pieces.length === 1) return text;
  return pieces.flatMap((piece, index) => (index % 2 ? [piece, <wbr key={index} />] : piece));
}
