import { sha256 } from '../digest';

/** A commit with these files. A value that is not text is written as JSON. */
export function contentWith(files) {
  const listed = Object.entries(files).map(([path, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
    return {
      path,
      text,
      bytes: Buffer.byteLength(text),
      sha256: sha256(text),
      executable: false,
      binary: false,
    };
  });
  return { format: 1, commit: sha256(JSON.stringify(files)).slice(0, 40), files: listed };
}
