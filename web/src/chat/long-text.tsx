import { clip } from '@drover/schemas/text';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button';

/** What can be parsed and laid out without a pause that anyone notices. */
const STEP = 32 * 1024;

interface LongTextProps {
  text: string;
  /** How much is shown at first. */
  first?: number;
  children(shown: string): ReactNode;
}

/** Draws the start of a text, and more of it on request. */
export function LongText({ text, first = STEP, children }: LongTextProps) {
  const [length, setLength] = useState(first);
  return (
    <>
      {children(clip(text, length))}
      {text.length > length && (
        <Button size="small" className="my-2 font-sans" onClick={() => setLength(length + STEP)}>
          Show more ({(text.length - length).toLocaleString('en')} characters left)
        </Button>
      )}
    </>
  );
}
