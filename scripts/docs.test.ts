import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from './commands';

/** A registry would answer such a name with whatever a stranger had put there. */
const BY_NAME =
  /\b(?:npx|(?:p?npm|yarn|bun) (?:i|install|add|exec|dlx))(?: +-[\w-]+)* +(?:@drover\/|drover[\w-]*(?![\w-]|\.tgz|-\d|\.\d)).*/g;

test('the manual never has anyone install Drover by name', () => {
  const bad = ['npx drover doctor', 'npm i -g @drover/agent', 'npm install drover-relay@latest'];
  expect([...bad, 'npm install -g ./drover-relay.tgz'].join('\n').match(BY_NAME)).toEqual(bad);

  const pages = ['docs', 'examples'].flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true })
      .filter((name) => name.endsWith('.md') && !name.includes('node_modules'))
      .map((name) => `${folder}/${name}`),
  );
  for (const page of ['README.md', ...pages])
    expect(readFileSync(inRoot(page), 'utf8').match(BY_NAME), page).toBeNull();
});
