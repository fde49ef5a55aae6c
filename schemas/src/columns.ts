/** Many objects of one type as JSON of half the size: each field is named once, and so is each of its values. */
export interface Columns<Row> {
  count: number;
  fields: Column<Row>[];
}

interface Column<Row> {
  name: keyof Row;
  values: unknown[];
  /** Each row's place in `values`, or -1 if it lacks the field. Absent when row and place are the same. */
  places?: number[];
}

function columnOf<Row>(rows: Row[], name: keyof Row): Column<Row> {
  const values: unknown[] = [];
  const [ofPlain, ofObjects] = [new Map<unknown, number>(), new Map<unknown, number>()];
  const places = rows.map((row) => {
    const value = row[name];
    if (value === undefined) return -1;
    const isObject = typeof value === 'object' && value !== null;
    const known = isObject ? ofObjects : ofPlain;
    const key = isObject ? JSON.stringify(value) : value;
    let place = known.get(key);
    if (place === undefined) {
      place = values.push(value) - 1;
      known.set(key, place);
    }
    return place;
  });
  return values.length === rows.length ? { name, values } : { name, values, places };
}

export function toColumns<Row extends object>(rows: Row[]): Columns<Row> {
  const names = new Set<keyof Row>();
  for (const row of rows) for (const name in row) names.add(name);
  return { count: rows.length, fields: [...names].map((name) => columnOf(rows, name)) };
}

/** Rows share their equal values, and a field that one lacks may be there as `undefined`. */
export function fromColumns<Row>({ count, fields }: Columns<Row>): Row[] {
  // Objects that have one shape from the start are quicker to fill, and to read.
  const blank = Object.fromEntries(fields.map(({ name }) => [name, undefined]));
  const rows = Array.from({ length: count }, () => ({ ...blank }) as Record<keyof Row, unknown>);
  for (const { name, values, places } of fields) {
    rows.forEach((row, at) => {
      const place = places?.[at] ?? at;
      if (place >= 0) row[name] = values[place];
    });
  }
  return rows as Row[];
}
