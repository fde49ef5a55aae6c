import { unfinishedLength } from '../../screen/sequences';

const MAX_HELD_BYTES = 256 * 1024;

/** Stands in for a query. It draws nothing, and keeps what was on either side from joining into a new one. */
const CANCEL = '\x18';

const QUERIES = new RegExp(
  [
    /\x1b\[[>=]?\d*c/, // device attributes
    /\x1bZ/,
    /\x1b\[\??[\d;]*n/, // status and cursor reports
    /\x1b\[\??\d*\$p/, // mode reports
    /\x1b\[>\d*q/, // version
    /\x1b\[\?(?:u|\d*m|[\d;]*S)/, // keyboard and graphics settings
    /\x1b\[[\d;]*t/, // window reports and moves
    /\x1bP[$+]q[^\x1b]*\x1b\\/, // settings and capabilities
    /\x1b_[^\x1b]*\x1b\\/, // graphics commands, which are acknowledged
    /\x1b\](?:52;[^\x07\x1b]*|(?![0-2];|8;)[^\x07\x1b]*;\?)(?:\x07|\x1b\\)/, // the clipboard, colours and other queries
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Removes what a real terminal would answer, since the host has answered it, and any use of its clipboard. */
export class QueryFilter {
  #held: Buffer = Buffer.alloc(0);

  pass(data: Uint8Array): Buffer {
    const output = Buffer.concat([this.#held, data]);
    let end = output.length - unfinishedLength(output);
    // A lone ESC at the end may be the first half of the ESC \ that closes a string.
    if (end === output.length - 1) end -= unfinishedLength(output.subarray(0, end));
    this.#held = output.length - end > MAX_HELD_BYTES ? Buffer.alloc(0) : output.subarray(end);
    return Buffer.from(output.toString('latin1', 0, end).replace(QUERIES, CANCEL), 'latin1');
  }
}
