'use client';

import { Tooltip as Primitive } from 'radix-ui';
import type { ReactElement } from 'react';

/** Without text it shows nothing, and keeps its child mounted for when there is some. */
export function Tooltip({ text, children }: { text: string | undefined; children: ReactElement }) {
  return (
    <Primitive.Provider delayDuration={350} disableHoverableContent>
      <Primitive.Root>
        <Primitive.Trigger asChild>{children}</Primitive.Trigger>
        {text && (
          <Primitive.Portal>
            <Primitive.Content
              sideOffset={6}
              collisionPadding={8}
              className="z-50 max-w-72 animate-appear rounded-md border bg-raised px-2 py-1 text-xs shadow-float"
            >
              {text}
            </Primitive.Content>
          </Primitive.Portal>
        )}
      </Primitive.Root>
    </Primitive.Provider>
  );
}
