import { useState } from 'react';
import { Button } from '../ui/button';
import { Field, Input, VERBATIM } from '../ui/field';

interface CodeFormProps {
  initial?: string;
  autoFocus?: boolean;
  onCode(code: string): void;
}

/** Takes the code that `drover connect` printed. The relay forgives how it is typed. */
export function CodeForm({ initial = '', autoFocus, onCode }: CodeFormProps) {
  const [code, setCode] = useState(initial);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (code.trim()) onCode(code.trim());
      }}
    >
      <Field label="Code">
        {(control) => (
          <div className="flex gap-2">
            <Input
              {...control}
              {...VERBATIM}
              required
              autoFocus={autoFocus}
              autoCapitalize="characters"
              maxLength={64}
              placeholder="XXXX-XXXX"
              className="max-w-44 font-mono tracking-wider uppercase"
              value={code}
              onChange={(event) => setCode(event.target.value)}
            />
            <Button type="submit" variant="primary">
              Continue
            </Button>
          </div>
        )}
      </Field>
    </form>
  );
}
