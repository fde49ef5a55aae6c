/** Scripts of the one-file-each layout: page source with placeholders. */
export type Params = Record<string, string | number | boolean>;

/** Without the spaces, one in lower case is taken for a part of the script's own template literal. */
const PLACEHOLDER = /\$\{(?:\s*([A-Z][A-Z\d_]*)\s*|\s+([a-z]\w*)\s+)\}/g;

export const scriptNameOf = (file: string) =>
  file.replace(/\.js$/, '').replace(/_([a-z\d])/g, (_, letter) => letter.toUpperCase());

/** JSON with nothing in it that could end a string, a template or a comment, wherever the placeholder stands. */
function encoded(value: Params[string]): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  return `"${value.replace(/[^\w ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;
}

/** `buttonText` is also `BUTTON_TEXT`. */
export function withTwins(params: Params): Params {
  const twins = Object.entries(params).map(([key, value]) => [
    key.replace(/(?<=[a-z])[A-Z]/g, '_$&').toUpperCase(),
    value,
  ]);
  return { ...Object.fromEntries(twins), ...params };
}

/** In one pass, so that a value is never read as a placeholder. */
export function fillTemplate(template: string, params: Params): string {
  return template.replace(PLACEHOLDER, (whole, upper, lower) => {
    const value = Object.hasOwn(params, upper ?? lower) ? params[upper ?? lower] : undefined;
    return value === undefined ? whole : encoded(value);
  });
}

/** For checking its syntax. */
export const withBlanksFilled = (template: string) => template.replace(PLACEHOLDER, '(0)');
