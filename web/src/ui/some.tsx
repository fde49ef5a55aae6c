import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { plural } from './plural';

export const PAGE = 100;

interface SomeProps<T> {
  items: T[];
  noun: string;
  /** The element that holds the button. */
  tail?: 'div' | 'li';
  children(item: T, index: number): ReactNode;
}

/** The start of a list that may hold thousands, and a button for more. */
export function Some<T>({ items, noun, tail: Tail = 'div', children }: SomeProps<T>) {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      {items.slice(0, count).map(children)}
      {items.length > count && (
        <Tail className="flex items-center justify-between gap-3 px-4 py-2.5 text-soft">
          {plural(items.length - count, `more ${noun}`)}
          <Button size="small" onClick={() => setCount(count * 2)}>
            Show more
          </Button>
        </Tail>
      )}
    </>
  );
}
