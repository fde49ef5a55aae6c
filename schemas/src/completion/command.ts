import { Argument, type Command } from 'commander';
import { SCRIPTS } from './scripts';
import { positionsOf } from './tree';

/** Gives either program its `completion SHELL`. */
export function addCompletionCommand(program: Command): void {
  const name = program.name();
  program
    .command('completion')
    .description('print a script that completes commands and flags in a shell')
    .addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)))
    .addHelpText(
      'after',
      `
Add its line to your shell's start-up file:
  ~/.bashrc                   eval "$(${name} completion bash)"
  ~/.zshrc, after compinit    eval "$(${name} completion zsh)"
  ~/.config/fish/config.fish  ${name} completion fish | source`,
    )
    .action((shell: keyof typeof SCRIPTS) => void process.stdout.write(SCRIPTS[shell](positionsOf(program))));
}
