'use client';

import { CircleAlert } from 'lucide-react';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';

export default function PageError({ error }: { error: Error }) {
  return (
    <main className="flex h-dvh">
      <title>Error · Drover</title>
      <EmptyState
        icon={CircleAlert}
        title="This page stopped working"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        Your sessions are still running. The error was: {error.message}
      </EmptyState>
    </main>
  );
}
