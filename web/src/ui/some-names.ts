const NAMES_SHOWN = 6;

export function someNames(names: string[]): string {
  const hidden = names.length - NAMES_SHOWN;
  const shown = hidden > 1 ? [...names.slice(0, NAMES_SHOWN), `${hidden} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}
