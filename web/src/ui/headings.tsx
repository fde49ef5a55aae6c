/** The line above a list of rows that share `columns`. On a narrow screen the rows stack, and it is hidden. */
export function Headings({ columns, names }: { columns: string; names: string[] }) {
  return (
    <div
      aria-hidden
      className={`grid h-8 shrink-0 items-center gap-x-4 border-b bg-sunken px-5 text-xs font-medium text-soft max-lg:hidden ${columns}`}
    >
      {names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </div>
  );
}
