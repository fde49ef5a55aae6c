import { useState } from 'react';
import { setUrlParams } from '../browser/url';
import { Input } from './field';

interface DayFieldProps {
  param: string;
  label: string;
  value: string;
  optional?: boolean;
}

/** A day that lives in the address. A year that is half typed is a date too, but not one to ask for. */
export function DayField({ param, label, value, optional }: DayFieldProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <Input
      type="date"
      aria-label={label}
      title={label}
      min="2000-01-01"
      max="2999-12-31"
      required={!optional}
      className="md:w-36"
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value);
        if (target.validity.valid) setUrlParams({ [param]: target.value });
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}
