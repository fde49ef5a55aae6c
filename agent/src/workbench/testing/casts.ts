/** A recording in which the program prints `text` at once and is marked `status`. */
export const castOf = ({ text = 'ready', status = 'idle', version = '1.2.3', ...facts } = {}) =>
  [
    { version: 2, width: 40, height: 10, drover: { programVersion: version, ...facts } },
    [0.1, 'o', text],
    [0.5, 'm', status],
  ]
    .map((line) => JSON.stringify(line))
    .join('\n');
