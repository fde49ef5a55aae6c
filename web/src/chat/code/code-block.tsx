import { memo, useEffect, useState } from 'react';
import { CopyButton } from '../../ui/copy-button';
import { Diff } from '../../ui/diff';
import { ScrollsSideways } from '../../ui/scrolls-sideways';
import { highlight, type Run } from './highlighter';

const SCOPES = {
  'text-code-keyword': 'keyword doctag template-tag name selector-tag meta',
  'text-code-string': 'string regexp char addition link',
  'text-code-value': 'number literal symbol bullet attr attribute variable template-variable property',
  'text-code-name': 'title built_in type section selector-class selector-id',
  'text-faint italic': 'comment quote',
};
const COLOURS = new Map(
  Object.entries(SCOPES).flatMap(([colour, scopes]) => scopes.split(' ').map((scope) => [scope, colour])),
);

/** Plain at first, and coloured once the worker replies. While code streams in, its start keeps its colours. */
export const Highlighted = memo(function Highlighted({
  code,
  language,
}: {
  code: string;
  language?: string;
}) {
  const [coloured, setColoured] = useState<{ code: string; runs: Run[] }>();
  useEffect(() => {
    if (!language) return;
    const wanted = new AbortController();
    void highlight({ code, language: language.toLowerCase() }, wanted.signal).then((runs) => {
      if (runs.length > 0) setColoured({ code, runs });
    });
    return () => wanted.abort();
  }, [code, language]);

  if (!coloured || !code.startsWith(coloured.code)) return code;
  return (
    <>
      {coloured.runs.map(({ text, scope }, index) => (
        <span key={index} className={COLOURS.get(scope)}>
          {text}
        </span>
      ))}
      {code.slice(coloured.code.length)}
    </>
  );
});

export function CodeBlock({ code, language }: { code: string; language?: string }) {
  return (
    <div data-testid="code-block" className="my-3 overflow-hidden rounded-lg border bg-sunken">
      <div className="flex items-center justify-between gap-2 border-b py-0.5 pr-1 pl-3 text-xs text-faint">
        <span className="truncate">{language || 'text'}</span>
        <CopyButton text={code} label="Copy code" size="smallIcon" />
      </div>
      {language === 'diff' ? (
        <Diff diff={code} className="py-1" />
      ) : (
        <ScrollsSideways>
          <pre className="w-max px-3 py-2.5 text-xs leading-5 text-ink [tab-size:4]">
            <Highlighted code={code} language={language} />
          </pre>
        </ScrollsSideways>
      )}
    </div>
  );
}
