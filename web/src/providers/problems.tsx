import type { LoadProblem } from '@drover/schemas/source';

export function Problems({ problems }: { problems: LoadProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <ul
      aria-label="Load problems"
      className="max-h-72 shrink-0 divide-y overflow-y-auto rounded-lg border bg-sunken"
    >
      {problems.map(({ severity, file, line, message }, index) => (
        <li key={index} className="flex gap-2.5 px-4 py-2.5">
          <span
            role="img"
            aria-label={severity}
            className={`[font-variant-emoji:text] ${severity === 'error' ? 'text-danger' : 'text-faint'}`}
          >
            ⚠
          </span>
          <div className="min-w-0 wrap-anywhere">
            <code className="text-xs font-medium">{line ? `${file}:${line}` : file}</code>
            <p className="text-soft">{message}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
