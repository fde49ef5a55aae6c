import { setUrlParams } from '../browser/url';
import { Picker } from './picker';

interface UrlFilterProps {
  param: string;
  what: string;
  value?: string;
  choices: [value: string, label: string][];
}

/** A choice that lives in one parameter of the address. */
export function UrlFilter({ param, what, value = '', choices }: UrlFilterProps) {
  return (
    <Picker
      aria-label={`Filter by ${what}`}
      className="min-w-0 md:max-w-48"
      what={what}
      choices={[{ value: '', label: `Any ${what}` }, ...choices.map(([value, label]) => ({ value, label }))]}
      value={value}
      onChange={(choice) => setUrlParams({ [param]: choice })}
    />
  );
}
