type Texts = (string | undefined)[];

/** Tells whether every word of the query occurs in one of some texts, in any letter case. */
export function matcherOf(query: string): (texts: Texts) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return (texts) => {
    const haystack = texts.join('\n').toLowerCase();
    return words.every((word) => haystack.includes(word));
  };
}

export const matchesQuery = (query: string, texts: Texts) => matcherOf(query)(texts);
