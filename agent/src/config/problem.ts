/** Something wrong in a file. The message quotes none of the file's values, which may be secret. */
export interface FileProblem {
  severity: 'error' | 'warning';
  file: string;
  line?: number;
  message: string;
}

export const placeOf = ({ file, line }: FileProblem) => (line === undefined ? file : `${file}:${line}`);
export const describeProblem = (problem: FileProblem) => `${placeOf(problem)}: ${problem.message}`;
export const isError = (problem: { severity: string }) => problem.severity === 'error';
