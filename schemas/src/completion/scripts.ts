/**
 * Each script finds the command among the words typed so far, and looks up what may follow it.
 * The tables are written into the script, so that a Tab starts no program.
 */
import { singleQuoted } from '../shell-word';
import type { Position, Word } from './tree';

interface Dialect {
  quote(text: string): string;
  entry(word: Word): string;
  /** One branch of a `case`, which offers these words. */
  branch(pattern: string, words: string): string;
}

const posixBranch = (pattern: string, words: string) => `    ${pattern}) offers=(${words}) ;;`;

const BASH: Dialect = { quote: singleQuoted, branch: posixBranch, entry: ({ text }) => text };
const ZSH: Dialect = {
  ...BASH,
  entry: ({ text, description }) => text.replaceAll(':', '\\:') + (description && `:${description}`),
};
const FISH: Dialect = {
  quote: (text) => `'${text.replace(/['\\]/g, '\\$&')}'`,
  entry: ({ text, description }) => `${text}\t${description}`,
  branch: (pattern, words) => `    case ${pattern}\n      set offers ${words}`,
};

/** The branches are for `COMMAND`, for `COMMAND -` when a flag is begun, and for `COMMAND --flag`. */
function tables(positions: Position[], { quote, entry, branch }: Dialect) {
  const offer = (key: string, words: Word[]) =>
    words.length > 0 ? [branch(quote(key), words.map((word) => quote(entry(word))).join(' '))] : [];
  return {
    name: positions[0]?.path ?? '',
    commands: positions.map(({ path }) => quote(path)),
    valued: positions.flatMap(({ path, valued }) => valued.map(({ flag }) => quote(`${path} ${flag}`))),
    branches: positions
      .flatMap(({ path, words, flags, valued }) => [
        ...offer(path, words),
        ...offer(`${path} -`, flags),
        ...valued.flatMap(({ flag, choices }) => offer(`${path} ${flag}`, choices)),
      ])
      .join('\n'),
  };
}

const functionFor = (name: string) => `_${name.replaceAll('-', '_')}`;

/** Sets `offers` from `typed` and `current`. Both shells read it alike. */
function posixLookUp({ name, commands, valued, branches }: ReturnType<typeof tables>): string {
  return `  local at=${name} flag= word offers
  offers=()
  for word in "\${typed[@]}"; do
    if [[ -n $flag ]]; then [[ $word == '=' ]] || flag=; continue; fi
    case "$at $word" in
      ${commands.join('|')}) at="$at $word" ;;
      ${[...valued, "''"].join('|')}) flag=" $word" ;;
    esac
  done
  [[ -z $flag && $current == -* ]] && flag=' -'
  case "$at$flag" in
${branches}
  esac`;
}

function bash(positions: Position[]): string {
  const table = tables(positions, BASH);
  return `${functionFor(table.name)}() {
  local typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}") current=\${COMP_WORDS[COMP_CWORD]#=}
${posixLookUp(table)}
  COMPREPLY=()
  for word in "\${offers[@]}"; do [[ $word == "$current"* ]] && COMPREPLY+=("$word"); done
  return 0
}
complete -o default -F ${functionFor(table.name)} ${table.name}
`;
}

function zsh(positions: Position[]): string {
  const table = tables(positions, ZSH);
  const completer = functionFor(table.name);
  return `#compdef ${table.name}
${completer}() {
  local -a typed=(\${words[2,CURRENT-1]})
  local current=$PREFIX
${posixLookUp(table)}
  if (( $#offers )); then _describe ${table.name} offers; else _files; fi
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then ${completer} "$@"; else compdef ${completer} ${table.name}; fi
`;
}

function fish(positions: Position[]): string {
  const { name, commands, valued, branches } = tables(positions, FISH);
  return `function ${functionFor(name)}
  set -l at ${name}
  set -l flag ''
  set -l offers
  set -l current (commandline -ct)
  for word in (commandline -opc)[2..-1]
    if test -n "$flag"
      set flag ''
    else if contains -- "$at $word" ${commands.join(' ')}
      set at "$at $word"
    else if contains -- "$at $word" ${valued.join(' ')}
      set flag " $word"
    end
  end
  test -z "$flag"; and string match -q -- '-*' "$current"; and set flag ' -'
  switch "$at$flag"
${branches}
  end
  if set -q offers[1]
    printf '%s\\n' $offers
  else
    __fish_complete_path "$current"
  end
end
complete -c ${name} -f -a '(${functionFor(name)})'
`;
}

export const SCRIPTS = { bash, zsh, fish };
