import { jsonOption } from '@drover/schemas/json-option';
import { Command } from 'commander';
import { readConfig, readPath } from '../config';
import { dataOption, report } from './options';

interface Options {
  data?: string;
  json?: boolean;
  replace: boolean;
}

const REPLACE = ['--replace', 'erase what the database holds, rather than refuse', false] as const;

const command = (name: string, description: string) =>
  new Command(name).description(description).addOption(dataOption()).addOption(jsonOption());

const counted = ({ rows, tables }: { rows: number; tables: number }) => `${rows} rows of ${tables} tables`;

/** Loaded late, since they bring the database's drivers. */
async function loadCommands() {
  const [backup, restore, refusals] = await Promise.all([
    import('../backup/backup'),
    import('../backup/restore'),
    import('../backup/refusals'),
  ]);
  return { ...backup, ...restore, ...refusals };
}

export const backupCommand = () =>
  command('backup', 'write the whole database to a file, whether or not the relay is running')
    .argument('<file>')
    .action(async (name: string, options: Options) => {
      const { backUp, refuse } = await loadCommands();
      const file = readPath('The file', name);
      const made = await backUp(readConfig(options), file).catch(refuse);
      report(options, { file, ...made }, `Backed up ${counted(made)} to ${file}. It holds secrets.`);
    });

export const restoreCommand = () =>
  command('restore', 'make the database what a backup holds; stop every relay on it first')
    .argument('<file>')
    .option(...REPLACE)
    .action(async (name: string, options: Options) => {
      const { restore, refuse } = await loadCommands();
      const restored = await restore(readConfig(options), readPath('The file', name), options).catch(refuse);
      report(options, restored, `Restored ${counted(restored)}, as they were at ${restored.createdAt}.`);
    });

export const moveCommand = () =>
  command(
    'move-to-postgres',
    'copy the embedded database to the one that DATABASE_URL names; stop the relay first',
  )
    .option(...REPLACE)
    .action(async (options: Options) => {
      const { moveToPostgres, refuse } = await loadCommands();
      const moved = await moveToPostgres(readConfig(options), options).catch(refuse);
      const next = 'From now on, run the relay and its commands with DATABASE_URL set.';
      report(options, moved, `Copied ${counted(moved)}. The embedded database is as it was.\n${next}`);
    });
