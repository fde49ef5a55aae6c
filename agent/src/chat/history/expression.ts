import { createHash } from 'node:crypto';
import jsep from 'jsep';
import { parseRecord } from '../jsonl';
import { asText } from './values';

/** What the names in an expression stand for. */
export interface Scope {
  $: unknown;
  item?: unknown;
  key?: string;
  cwd?: string;
}

type Evaluator = (scope: Scope) => unknown;

const NAMES = ['$', 'item', 'key', 'cwd'] as const;
const MAX_REMEMBERED = 5000;
/** Either a quoted text, to be left alone, or a key such as `.content-type`. */
const DASHED_KEY = /'[^']*'|"[^"]*"|\.(\w+(?:-\w+)+)/g;

const onTexts = (test: (text: string, part: string) => unknown) => (text: unknown, part: unknown) =>
  typeof text === 'string' && test(text, asText(part));

const FUNCTIONS = new Map<string, (...values: unknown[]) => unknown>([
  ['startsWith', onTexts((text, part) => text.startsWith(part))],
  ['endsWith', onTexts((text, part) => text.endsWith(part))],
  ['contains', onTexts((text, part) => text.includes(part))],
  [
    'after',
    onTexts((text, part) => (text.includes(part) ? text.slice(text.indexOf(part) + part.length) : '')),
  ],
  ['before', onTexts((text, part) => text.split(part, 1)[0])],
  ['text', asText],
  ['json', (value) => (typeof value === 'string' ? parseRecord(value) : value)],
  ['sha256', (value) => createHash('sha256').update(asText(value)).digest('hex')],
]);

const ordered = (test: (a: number, b: number) => boolean) => (a: unknown, b: unknown) =>
  typeof a === 'number' && typeof b === 'number' && test(a, b);
const equal = (a: unknown, b: unknown) => (a ?? null) === (b ?? null);
const unequal = (a: unknown, b: unknown) => !equal(a, b);

const OPERATORS: Record<string, (a: unknown, b: unknown) => unknown> = {
  '==': equal,
  '===': equal,
  '!=': unequal,
  '!==': unequal,
  '<': ordered((a, b) => a < b),
  '<=': ordered((a, b) => a <= b),
  '>': ordered((a, b) => a > b),
  '>=': ordered((a, b) => a >= b),
  '+': (a, b) => asText(a) + asText(b),
};

function member(owner: unknown, key: unknown): unknown {
  if (typeof owner !== 'object' || owner === null) return undefined;
  if (Array.isArray(owner) && typeof key === 'number') return owner.at(key);
  return typeof key === 'string' && Object.hasOwn(owner, key) ? owner[key as keyof object] : undefined;
}

function buildBinary(node: jsep.BinaryExpression): Evaluator {
  const { operator } = node;
  const first = node.left as jsep.CoreExpression;
  const right = build(node.right);
  if (operator === '||' || operator === '&&') {
    const left = build(first);
    return operator === '||'
      ? (scope) => left(scope) || right(scope)
      : (scope) => left(scope) && right(scope);
  }
  const apply = OPERATORS[operator];
  if (!apply) throw new Error(`"${operator}" is not an operator here`);
  // In spec@4, a leading "!" turns the whole comparison round.
  const isNegated = first.type === 'UnaryExpression' && first.operator === '!';
  const left = build(isNegated ? first.argument : first);
  return (scope) => (isNegated ? !apply(left(scope), right(scope)) : apply(left(scope), right(scope)));
}

function build(expression: jsep.Expression): Evaluator {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal':
      return () => node.value;
    case 'Identifier': {
      const name = NAMES.find((each) => each === node.name);
      if (!name)
        throw new Error(`"${node.name}" is not known. Start a path with "$.", and put text in quotes`);
      return (scope) => scope[name];
    }
    case 'MemberExpression': {
      const owner = build(node.object);
      const key = node.computed ? build(node.property) : () => node.property.name;
      return (scope) => member(owner(scope), key(scope));
    }
    case 'UnaryExpression': {
      const value = build(node.argument);
      if (node.operator === '!') return (scope) => !value(scope);
      if (node.operator === '-') return (scope) => -Number(asText(value(scope)));
      throw new Error(`"${node.operator}" is not an operator here`);
    }
    case 'BinaryExpression':
      return buildBinary(node);
    case 'ConditionalExpression': {
      const [test, yes, no] = [build(node.test), build(node.consequent), build(node.alternate)];
      return (scope) => (test(scope) ? yes(scope) : no(scope));
    }
    case 'CallExpression': {
      const call = FUNCTIONS.get(String(node.callee.name));
      if (!call) throw new Error(`the functions are ${[...FUNCTIONS.keys()].join(', ')}`);
      const values = node.arguments.map(build);
      return (scope) => call(...values.map((value) => value(scope)));
    }
    default:
      throw new Error('it must be one path, comparison or call');
  }
}

const compiled = new Map<string, Evaluator>();

/** Throws, with the cause, if the text is not an expression. Nothing in one can loop or reach beyond its scope. */
export function compile(text: string): Evaluator {
  let evaluator = compiled.get(text);
  if (!evaluator) {
    evaluator = build(jsep(text.replace(DASHED_KEY, (all, key) => (key ? `['${key}']` : all))));
    if (compiled.size >= MAX_REMEMBERED) compiled.clear();
    compiled.set(text, evaluator);
  }
  return evaluator;
}

export const evaluate = (text: string | undefined, scope: Scope) =>
  text === undefined ? undefined : compile(text)(scope);

/** An absent condition holds. */
export const holds = (where: string | undefined, scope: Scope) =>
  !where?.trim() || Boolean(evaluate(where, scope));

/** The expression that a value of spec@4 stands for: paths and unquoted text, with `||` between fallbacks. */
export const valueExpression = (value: string) =>
  value
    .split('||')
    .map((choice) => choice.trim())
    .map((choice) => (/^[$'"]/.test(choice) ? choice : JSON.stringify(choice)))
    .join(' || ');

export const valueAt = (value: string | undefined, record: unknown) =>
  value === undefined ? undefined : evaluate(valueExpression(value), { $: record });
