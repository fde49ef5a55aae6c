/** A full reset leaves a hidden cursor hidden in xterm. */
export const RESET = '\x1bc\x1b[?25h';
