import { execFileSync, spawnSync } from 'node:child_process';
import { Command, Option } from 'commander';
import { describe, expect, test } from 'vitest';
import { addCompletionCommand } from './command';
import { SCRIPTS } from './scripts';
import { positionsOf } from './tree';

const program = new Command('my-tool');
const user = program.command('user').description("it's `odd`: $(exit 1) \\").option('--data <dir>');
user
  .command('add <email>')
  .addOption(new Option('-r, --role <role>').choices(['admin', 'viewer']))
  .option('--json');
user.command('secret', { hidden: true });
addCompletionCommand(program);

/** Each prints what its shell would offer for the line in $LINE. zsh's own matching needs a terminal. */
const ASK = {
  bash: `read -ra COMP_WORDS <<< "$LINE"; [[ $LINE == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _my_tool; printf '%s\\n' "\${COMPREPLY[@]}"`,
  zsh: `_describe() { print -l -- \${(M)\${offers%%:*}:#$PREFIX*} }; _files() {}
    words=("\${(@s: :)LINE}"); CURRENT=$#words; PREFIX=$words[-1]; _my_tool`,
  fish: 'complete -C "$LINE" | string replace -r "\\t.*" ""',
};

const NO_START_UP_FILES = { bash: '--norc', zsh: '--no-rcs', fish: '--no-config' };

describe.each(Object.keys(SCRIPTS))('%s', (shell) => {
  const isMissing = shell !== 'bash' && Boolean(spawnSync(shell, ['--version']).error);
  test.skipIf(isMissing).each([
    ['my-tool ', 'completion help user'],
    ['my-tool us', 'user'],
    ['my-tool user ', 'add help'],
    ['my-tool user --data add a', 'add'],
    ['my-tool user add someone --', '--help --json --role'],
    ['my-tool user add --json -r ', 'admin viewer'],
    ['my-tool user add --role admin --j', '--json'],
    ['my-tool completion ', 'bash fish zsh'],
    ['my-tool user add no-such-file', ''],
  ])('completes %j', (LINE, offers) => {
    const script = `${shell === 'zsh' ? 'compdef() {}' : ''}\n${SCRIPTS[shell](positionsOf(program))}\n${ASK[shell]}\ntrue`;
    const printed = execFileSync(shell, [NO_START_UP_FILES[shell], '-c', script], {
      env: { PATH: process.env.PATH, LINE },
      encoding: 'utf8',
    });
    expect(printed.split('\n').filter(Boolean).sort().join(' ')).toBe(offers);
  });
});
