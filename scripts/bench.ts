/** Runs every benchmark but the long soak, or the one that is named, with its arguments. */
import { Failure, inRoot, run } from './commands';
import { build } from './targets';
import { installTestTools } from './test-tools';

const BENCHMARKS = [
  'dashboard',
  'fleet',
  'terminal',
  'memory',
  'soak',
  'providers',
  'status',
  'transcripts',
  'usage',
];

const [wanted, ...args] = process.argv.slice(2);
if (wanted !== undefined && !BENCHMARKS.includes(wanted)) {
  throw new Failure(`There is no benchmark "${wanted}". Name one of: ${BENCHMARKS.join(', ')}.`);
}

const env = await installTestTools({});
await build();

const missed: string[] = [];
for (const name of wanted ? [wanted] : BENCHMARKS.filter((each) => each !== 'soak')) {
  console.log(`\n${name}`);
  // Paths among the arguments are relative to where npm was called.
  const options = { cwd: process.env.INIT_CWD, env, show: true };
  await run('tsx', [inRoot('e2e/bench', `${name}.ts`), ...args], options).catch(() => missed.push(name));
}
if (missed.length > 0) throw new Failure(`Failed, or missed a target: ${missed.join(', ')}.`);
