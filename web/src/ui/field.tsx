import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

export const CONTROL =
  'w-full min-w-0 rounded-md border border-line-strong bg-surface shadow-control outline-none transition focus:border-accent focus:ring-3 focus:ring-accent/15 disabled:opacity-60';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input {...props} className={clsx(CONTROL, 'h-8 px-2.5 pointer-coarse:h-9', className)} />;
}

export function Checkbox({ className, ...props }: ComponentProps<'input'>) {
  return (
    <input type="checkbox" {...props} className={clsx('size-4 shrink-0 accent-accent-solid', className)} />
  );
}

/** For paths and other text that a phone must not correct. */
export const VERBATIM = { autoCapitalize: 'off', autoComplete: 'off', autoCorrect: 'off', spellCheck: false };

export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <span className={clsx('relative block', className)}>
      <select
        {...props}
        className={clsx(CONTROL, 'h-8 appearance-none truncate pr-8 pl-2.5 pointer-coarse:h-9')}
      />
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-2.5 my-auto size-3.5 text-faint" />
    </span>
  );
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  children(control: { id: string; 'aria-describedby': string | undefined }): ReactNode;
}

export function Field({ label, hint, optional, children }: FieldProps) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex items-baseline gap-2">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-xs text-faint">Optional</span>}
      </div>
      {children({ id, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} className="text-xs text-faint">
          {hint}
        </p>
      )}
    </div>
  );
}
