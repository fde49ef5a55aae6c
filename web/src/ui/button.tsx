'use client';

import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps } from 'react';
import { toast } from 'sonner';
import { Tooltip } from './tooltip';

const VARIANTS = {
  primary: 'bg-accent-solid text-on-solid shadow-control hover:brightness-110',
  secondary: 'border border-line-strong bg-raised text-ink shadow-control hover:bg-sunken',
  ghost: 'text-soft hover:bg-selected hover:text-ink aria-pressed:bg-selected aria-pressed:text-ink',
  danger: 'bg-danger-solid text-on-solid shadow-control hover:brightness-110',
};

const SIZES = {
  small: 'h-6 gap-1 px-2 text-xs pointer-coarse:h-8',
  medium: 'h-8 gap-1.5 px-3 pointer-coarse:h-9',
  large: 'h-9 gap-2 px-4 pointer-coarse:h-11',
  icon: 'size-8 pointer-coarse:size-9',
  smallIcon: 'size-6 pointer-coarse:size-8 [&>svg]:size-3.5',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  className?: string;
}

function classes({ variant = 'secondary', size = 'medium', className }: Look): string {
  return clsx(
    'thumb-target inline-flex shrink-0 cursor-pointer items-center justify-center rounded-md font-medium whitespace-nowrap transition select-none',
    'disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  busy?: boolean;
  /** Why it cannot be used. It stays focusable, and says so when pointed at or pressed. */
  denied?: string;
  hint?: string;
}

export function Button({ variant, size, icon: Icon, className, busy, denied, hint, ...props }: ButtonProps) {
  return (
    <Tooltip text={denied ?? hint}>
      <button
        type="button"
        {...props}
        className={classes({ variant, size, className })}
        aria-disabled={Boolean(denied) || busy || undefined}
        onClick={(event) => {
          if (denied || busy) event.preventDefault();
          else props.onClick?.(event);
          if (denied) toast(denied, { id: 'denied' });
        }}
      >
        {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
        {props.children}
      </button>
    </Tooltip>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="ghost" size="icon" aria-label={label} hint={label} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  ...props
}: Look & ComponentProps<typeof Link>) {
  return (
    <Link {...props} className={classes({ variant, size, className })}>
      {Icon && <Icon />}
      {props.children}
    </Link>
  );
}
