// Usage: tsx score-recordings.ts [FOLDER]
// Prints each built-in provider's accuracy on its own recordings, and fails if one recording falls short.
// With FOLDER, each NAME-*.cast there is scored instead, with the built-in provider NAME or NAME-cli.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseAsciicast } from '../asciicast';
import { replay } from '../replay';
import { passes, type Score, score, stretchesOf } from '../score';
import { builtInDir, builtInSpec } from './providers';

const [folder] = process.argv.slice(2);
const types = readdirSync(builtInDir);

const castsIn = (dir: string) =>
  readdirSync(dir)
    .filter((name) => name.endsWith('.cast'))
    .map((name) => join(dir, name));

function typeOf(file: string): string {
  const [name] = basename(file).split('-');
  const type = types.find((known) => known === name || known === `${name}-cli`);
  if (!type) throw new Error(`${file} is not named after a built-in provider.`);
  return type;
}

const casts = folder
  ? castsIn(folder).map((file) => ({ type: typeOf(file), file }))
  : types.flatMap((type) => {
      const dir = join(builtInDir, type, 'recordings');
      return existsSync(dir) ? castsIn(dir).map((file) => ({ type, file })) : [];
    });
if (casts.length === 0) throw new Error(`There is no recording in ${folder ?? builtInDir}.`);

const scores = new Map<string, Score[]>();
for (const { type, file } of casts) {
  const recording = parseAsciicast(readFileSync(file, 'utf8'));
  const result = score(await replay(builtInSpec(type), recording), recording);
  scores.set(type, [...(scores.get(type) ?? []), result]);
  for (const { t, until, expected, actual } of stretchesOf(result.misses)) {
    console.log(`${file}, ${t.toFixed(1)} to ${until.toFixed(1)} s: ${actual}, should be ${expected}`);
  }
  if (passes(result)) continue;
  console.error(`${file} does not pass.`);
  process.exitCode = 1;
}

function totalsOf(results: Score[]) {
  const sum = (count: (result: Score) => number) => results.reduce((total, each) => total + count(each), 0);
  const samples = sum((each) => each.samples);
  const right = samples - sum((each) => each.misses.length);
  return {
    recordings: results.length,
    samples,
    right,
    // Rounded down, so that a miss never reads as 100.
    percent: Math.floor((10_000 * right) / samples) / 100,
    'false approval': sum((each) => each.falseApprovals),
    'false idle': sum((each) => each.falseIdles),
  };
}

console.table(Object.fromEntries([...scores].map(([type, results]) => [type, totalsOf(results)])));
