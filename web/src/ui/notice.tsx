import clsx from 'clsx';
import { CircleAlert, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  neutral: { frame: 'bg-sunken', icon: 'text-faint' },
  accent: { frame: 'border-accent/25 bg-accent/5', icon: 'text-accent' },
  danger: { frame: 'border-danger/25 bg-danger/5', icon: 'text-danger' },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  title?: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Notice({ tone = 'neutral', icon, title, children, action }: NoticeProps) {
  const danger = tone === 'danger';
  const Icon = icon ?? (danger ? CircleAlert : Info);
  return (
    <div
      role={danger ? 'alert' : 'status'}
      className={clsx('flex gap-2.5 rounded-lg border px-3 py-2.5', TONES[tone].frame)}
    >
      <Icon className={clsx('mt-0.5', TONES[tone].icon)} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        {title && <p className="font-medium">{title}</p>}
        <div className={clsx((title || !danger) && 'text-soft')}>{children}</div>
      </div>
      {action && <div className="self-center">{action}</div>}
    </div>
  );
}
