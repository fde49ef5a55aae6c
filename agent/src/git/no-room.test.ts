import { expect, test } from 'vitest';
import { tellsOfFullDisk } from './no-room';

test.each([
  ['fatal: write error: No space left on device\nfatal: fetch-pack: invalid index-pack output', true],
  ["fatal: sha1 file 'objects/pack/tmp_idx' write error. Out of diskspace", true],
  ["error: unable to write file a\nfatal: Could not reset index file to revision 'HEAD'.", true],
  ['error: failed to write new configuration file /srv/shop/config.lock', true],
  ["fatal: cannot update ref 'refs/heads/topic': couldn't write '/srv/shop/topic.lock'", true],
  ['error: unable to write file objects/ab/cdef: Permission denied', false],
  ['remote: fatal: write error: No space left on device\nfatal: early EOF', false],
])('%j tells of a full disk here: %s', (stderr, isFull) => {
  expect(tellsOfFullDisk(stderr)).toBe(isFull);
});
