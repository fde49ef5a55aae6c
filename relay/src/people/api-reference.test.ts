import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MACHINE_RULES, RELAY_RULES } from '@drover/schemas/permissions';
import { expect, test } from 'vitest';
import { MACHINE_PROCEDURES, RELAY_PROCEDURES, STREAMS } from '../testing/procedures';

const PAGE = join(import.meta.dirname, '../../../docs/api.md');
const MARK =
  '<!-- "npx vitest run api-reference -u" writes the rest from the routers and the permission table. -->';

function fieldsOf(schema) {
  if (!schema) return [];
  const { shape, def } = schema;
  if (shape)
    return Object.entries(shape).map(([name, field]) =>
      field.safeParse(undefined).success ? `${name}?` : name,
    );
  if (def.type === 'union') return [...new Set(def.options.flatMap(fieldsOf))];
  return fieldsOf(def.innerType ?? def.in);
}

function table(procedures, rules) {
  const rows = procedures.map(({ path, type, def }) => {
    const { role, onOwnMachine, audited } = rules[path];
    const fields = fieldsOf(def?.inputs[0]).filter((field) => field !== 'direction?');
    const cells = [
      `\`${path}\`${audited ? ' ●' : ''}`,
      type,
      fields.join(', '),
      onOwnMachine ? `${role} (${onOwnMachine})` : role,
    ];
    return `| ${cells.join(' | ')} |`;
  });
  return ['| Procedure | Type | Input | Least role |', '|---|---|---|---|', ...rows.sort()].join('\n');
}

test('docs/api.md lists every procedure, with its input and its rule', async () => {
  const [written] = readFileSync(PAGE, 'utf8').split(MARK);
  const generated = [
    '### The relay',
    table(RELAY_PROCEDURES, RELAY_RULES),
    '### A machine',
    table([...MACHINE_PROCEDURES, ...STREAMS.map((path) => ({ path, type: 'stream' }))], MACHINE_RULES),
  ];
  await expect(`${written}${MARK}\n\n${generated.join('\n\n')}\n`).toMatchFileSnapshot(PAGE);
});
