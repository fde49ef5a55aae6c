import type { ConfigurationIssue } from '@drover/schemas/configuration';
import { escaped } from '@drover/schemas/text';
import { type ReactNode, useId } from 'react';
import { Field } from '../../ui/field';

/** The issues at a pointer or beneath it. */
export const issuesIn = (issues: ConfigurationIssue[], pointer: string) =>
  issues.filter((issue) => `${issue.pointer}/`.startsWith(`${pointer}/`));

/** The issues that none of `pointers` takes. */
export const issuesBeside = (issues: ConfigurationIssue[], pointers: string[]) =>
  issues.filter((issue) => pointers.every((pointer) => issuesIn([issue], pointer).length === 0));

export interface Placed {
  pointer: string;
  /** Those at the pointer or beneath it. */
  issues: ConfigurationIssue[];
}

export function Issues({ pointer, issues, id }: Placed & { id?: string }) {
  if (issues.length === 0) return null;
  return (
    <div id={id} role="alert" className="text-xs text-danger wrap-anywhere">
      {issues.map((issue) => (
        <p key={issue.pointer + issue.message}>
          {issue.pointer !== pointer && <code>{escaped(issue.pointer)}: </code>}
          {issue.message}
        </p>
      ))}
    </div>
  );
}

export interface Control {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
}

interface CheckedFieldProps extends Placed {
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  children(control: Control): ReactNode;
}

/** A field with what is wrong with it. */
export function CheckedField({ pointer, issues, children, ...field }: CheckedFieldProps) {
  const issuesId = useId();
  const isInvalid = issues.length > 0;
  return (
    <Field {...field}>
      {({ id, 'aria-describedby': hintId }) => (
        <>
          {children({
            id,
            'aria-describedby': [isInvalid && issuesId, hintId].filter(Boolean).join(' ') || undefined,
            'aria-invalid': isInvalid,
          })}
          <Issues id={issuesId} pointer={pointer} issues={issues} />
        </>
      )}
    </Field>
  );
}
