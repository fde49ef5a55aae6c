import type { Command } from 'commander';

export interface Word {
  text: string;
  description: string;
}

/** What may follow one command, such as `drover session start`. */
export interface Position {
  path: string;
  /** Its subcommands, or the choices of its arguments. With neither, files are offered. */
  words: Word[];
  flags: Word[];
  /** The flags that take a value, with its choices. With none, files are offered. */
  valued: { flag: string; choices: Word[] }[];
}

const plain = (texts: readonly string[] = []) => texts.map((text) => ({ text, description: '' }));
const described = (text: string, description: string) => ({
  text,
  description: description.split('\n')[0] ?? '',
});

/** Every command that `--help` lists, the program itself first. */
export function positionsOf(command: Command, path = command.name()): Position[] {
  const help = command.createHelp();
  const children = help.visibleCommands(command);
  const flags = help
    .visibleOptions(command)
    .flatMap((option) => [option.long, option.short].flatMap((flag) => (flag ? { flag, option } : [])));
  const position = {
    path,
    words: [
      ...children.map((child) => described(child.name(), help.subcommandDescription(child))),
      ...command.registeredArguments.flatMap(({ argChoices }) => plain(argChoices)),
    ],
    flags: flags.map(({ flag, option }) => described(flag, option.description)),
    valued: flags.flatMap(({ flag, option }) =>
      option.required ? { flag, choices: plain(option.argChoices) } : [],
    ),
  };
  const own = children.filter((child) => command.commands.includes(child));
  return [position, ...own.flatMap((child) => positionsOf(child, `${path} ${child.name()}`))];
}
