/** Whether every word of the query occurs in one of the texts, in any letter case. */
export function matchesQuery(query: string, texts: (string | undefined)[]): boolean {
  const haystack = texts.join('\n').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
