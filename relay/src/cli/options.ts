import { Option } from 'commander';

export const dataOption = () => new Option('--data <dir>', 'the data folder (default: $DROVER_HOME/relay)');
