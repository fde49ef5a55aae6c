import { setUrlParams } from '../browser/url';
import { Select } from './field';

interface UrlFilterProps {
  param: string;
  what: string;
  value?: string;
  choices: [value: string, label: string][];
}

/** A choice that lives in one parameter of the address. */
export function UrlFilter({ param, what, value = '', choices }: UrlFilterProps) {
  return (
    <Select
      aria-label={`Filter by ${what}`}
      className="min-w-0 md:max-w-48"
      value={value}
      onChange={(event) => setUrlParams({ [param]: event.target.value })}
    >
      <option value="">Any {what}</option>
      {choices.map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
    </Select>
  );
}
