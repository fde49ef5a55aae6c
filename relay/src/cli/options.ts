import { Option } from 'commander';

export const dataOption = () => new Option('--data <dir>', 'the data folder (default: $DROVER_HOME/relay)');

export function report(options: { json?: boolean }, value: object, text: string): void {
  console.log(options.json ? JSON.stringify(value, null, 2) : text);
}
