import { createHash } from 'node:crypto';
import { DroverError } from '../errors';
import { SOURCE_LIMITS, type SourceContent } from '../source';

export const sha256 = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex');

/** Machines of every version must agree on this, so it holds no reading of the files and never changes. */
export function digestOf({ format, commit, files }: SourceContent): string {
  const listed = files.map((file) => [file.path, file.bytes, file.sha256, file.executable, file.binary]);
  return sha256(JSON.stringify([format, commit, listed]));
}

/** Throws unless each text is the one that the digest covers. */
export function checkTexts({ files }: SourceContent): void {
  let bytes = 0;
  for (const { text, ...file } of files) {
    if (text === undefined) continue;
    bytes += Buffer.byteLength(text);
    if (bytes > SOURCE_LIMITS.textBytes || file.binary || sha256(text) !== file.sha256) {
      throw new DroverError(
        'SOURCE_DIGEST_MISMATCH',
        'The machine sent text that is not what its digest covers. Review on another machine.',
      );
    }
  }
}
