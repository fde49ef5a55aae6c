const SIGNS = [
  /no space left|quota exceeded|out of diskspace/i,
  // Git gives no cause for these. Each is a failed write to a file that it has just been able to create.
  /^(error|fatal): (unable to write (file [^:]*$|new.index file)|failed to write new configuration file)/,
  /^(error|fatal): .*couldn't write '.*\.lock'/,
];

/** Whether what git printed says that this machine's disk is full, and not a remote's. */
export const tellsOfFullDisk = (stderr: string) =>
  stderr.split('\n').some((line) => !line.startsWith('remote:') && SIGNS.some((sign) => sign.test(line)));
