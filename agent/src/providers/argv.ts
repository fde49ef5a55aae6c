/** Flags that may be repeated, each time with its own `key=value`. */
const KEYED_FLAGS = ['-c', '--config'];

interface Flag {
  name: string;
  value?: string;
  /** Whether the value is the next argument, rather than after "=". */
  separate: boolean;
}

function flagAt(args: readonly string[], index: number): Flag | undefined {
  const [arg, next] = [args[index], args[index + 1]];
  if (arg === undefined || !/^--?[^-]/.test(arg)) return undefined;
  const equals = arg.indexOf('=');
  if (equals > 0) return { name: arg.slice(0, equals), value: arg.slice(equals + 1), separate: false };
  const separate = next !== undefined && !next.startsWith('-');
  return { name: arg, value: separate ? next : undefined, separate };
}

const identityOf = ({ name, value = '' }: Flag) =>
  KEYED_FLAGS.includes(name) && value.includes('=') ? `-c ${value.split('=')[0]}` : name;

interface Changes {
  remove?: readonly string[];
  /** One list for each purpose, so that one's last flag is not taken to own the next one's first word. */
  add: readonly (readonly string[])[];
}

/** The base arguments, less those removed and flags that are given again, and then the added ones. */
export function mergeArgs(base: readonly string[], { remove = [], add }: Changes): string[] {
  const addedFlags = add.flatMap((args) => args.flatMap((_, index) => flagAt(args, index) ?? []));
  const added = new Map(addedFlags.map((flag) => [identityOf(flag), flag]));
  const end = base.includes('--') ? base.indexOf('--') : base.length;
  const kept: string[] = [];
  let isDroppedValue = false;
  for (const [index, arg] of base.slice(0, end).entries()) {
    const flag = flagAt(base, index);
    const again = flag && added.get(identityOf(flag));
    const removed = remove.includes(flag?.name ?? arg) || remove.includes(arg);
    if (!isDroppedValue && !again && !removed) kept.push(arg);
    // A flag that is added without a value takes none, so the word after it is not its value.
    isDroppedValue = flag?.separate === true && (again ? again.value !== undefined : removed);
  }
  // What follows "--" is for something else, such as the program that a wrapper starts.
  return [...kept, ...base.slice(end), ...add.flat()];
}

/** Fills `{{name}}` in one pass, so that a value is never read as a template. */
export function fill(templates: readonly string[], values: Record<string, string>): string[] {
  return templates.map((template) =>
    template.replace(/\{\{(workingDir|model|level|id)\}\}/g, (whole, name: string) => values[name] ?? whole),
  );
}
