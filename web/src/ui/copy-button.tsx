import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type ButtonProps, IconButton } from './button';
import { copyText } from './copy';

const COPIED_MS = 1500;

export function CopyButton({
  text,
  label = 'Copy',
  ...props
}: ButtonProps & { text: string; label?: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(setCopied, COPIED_MS, false);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <IconButton
      {...props}
      label={copied ? 'Copied' : label}
      icon={copied ? Check : Copy}
      onClick={() => copyText(text).then(setCopied)}
    />
  );
}
