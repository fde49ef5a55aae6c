import { Compass } from 'lucide-react';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';

export default function NotFound() {
  return (
    <main className="flex h-dvh">
      <title>Page not found · Drover</title>
      <EmptyState
        icon={Compass}
        title="Page not found"
        action={<ButtonLink href="/">Go to sessions</ButtonLink>}
      >
        There is nothing at this address.
      </EmptyState>
    </main>
  );
}
