import { Field, Input, VERBATIM } from '../ui/field';

interface SuggestionFieldProps {
  label: string;
  /** Null if the provider takes no such value. */
  suggestions: string[] | null;
  value: string | undefined;
  onChange(value: string): void;
}

/** Free text, since a provider's list of models is soon out of date. */
export function SuggestionField({ label, suggestions, value = '', onChange }: SuggestionFieldProps) {
  if (!suggestions) return null;
  return (
    <Field label={label} optional>
      {(control) => (
        <>
          <Input
            {...control}
            {...VERBATIM}
            list={`${control.id}-list`}
            placeholder="The provider’s default"
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
          <datalist id={`${control.id}-list`}>
            {suggestions.map((suggestion) => (
              <option key={suggestion} value={suggestion} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}
