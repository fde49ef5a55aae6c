import { Option } from 'commander';

/** For every command of either program that reports something. */
export const jsonOption = () => new Option('--json', 'print the result as JSON');
