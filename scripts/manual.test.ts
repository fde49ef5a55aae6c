/** Keeps the manual true to the code: its settings, limits, links and ways to install. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_CONFIG, KNOWN_KEYS } from '../agent/src/config/schema';
import { serveCommand } from '../relay/src/cli/serve';
import { readConfig } from '../relay/src/config';
import { CONFIGURATION_LIMITS } from '../schemas/src/configuration';
import { LOG_LIMITS } from '../schemas/src/daemon-log';
import { LIMITS } from '../schemas/src/limits';
import { inRoot } from './commands';

const read = (path) => readFileSync(inRoot(path), 'utf8');
const filesUnder = (folder) =>
  readdirSync(inRoot(folder), { recursive: true }).map((name) => join(folder, name));

/** The cells of each table row on a page, or under one of its headings. */
function rowsOf(page, heading = '') {
  const sections = read(page).split(/^#+ /m);
  const text = sections.filter((section) => !heading || section.startsWith(`${heading}\n`)).join('');
  return [...text.matchAll(/^\| (.*) \|$/gm)].map(([, row]) => row.split('|').map((cell) => cell.trim()));
}

/** By name, the default of each setting under a heading, where that is a literal. */
function settings(heading) {
  const named = rowsOf('docs/settings.md', heading).flatMap(([names, byDefault]) =>
    [...names.matchAll(/`([^` ]+)[^`]*`/g)].map(([, name]) => [name, /^`(.*)`$/.exec(byDefault)?.[1]]),
  );
  return Object.fromEntries(named);
}

test("the relay's flags and variables are those listed, with those defaults", () => {
  const listed = settings('The relay');
  const oidc = { DROVER_OIDC_ISSUER: 'https://id.example.com', DROVER_OIDC_CLIENT_ID: 'drover' };
  const asked = new Set(serveCommand().options.map(({ long }) => long));
  const config = readConfig({}, new Proxy(oidc, { get: (env, name) => asked.add(name) && env[name] }));

  expect(Object.keys(listed).sort()).toEqual([...asked].sort());
  expect(readConfig({ port: listed['--port'], host: listed['--host'] }, { ...listed, ...oidc })).toEqual(
    config,
  );
});

test("the agent's variables and keys are listed, with their defaults", () => {
  const sources = filesUnder('agent/src').filter(
    (file) => /(?<!\.test)\.ts$/.test(file) && !file.includes('/testing/'),
  );
  const variables = sources.flatMap((file) =>
    [...read(file).matchAll(/\benv\.(DROVER_\w+)/g)].map(([, name]) => name),
  );
  expect(variables).toContain('DROVER_HOME');
  expect(variables.filter((name) => !(name in settings('The agent')))).toEqual([]);

  const listed = settings('config.json');
  const parts = Object.keys(listed).flatMap((key) => key.split('.'));
  expect(KNOWN_KEYS.filter((key) => !parts.includes(key))).toEqual(['disableUpstream']);
  for (const group of ['recordings', 'policy']) {
    for (const [key, value] of Object.entries(DEFAULT_CONFIG[group])) {
      expect([key, listed[`${group}.${key}`]]).toEqual([key, `${value}`]);
    }
  }
});

/** The row that states each of the limits which several programs share. */
const STATED = [
  [
    LIMITS,
    {
      'A name, a title and a path': ['nameLength', 'titleLength', 'pathLength'],
      "A last line, and an error's message": ['lastLineLength', 'reasonLength'],
      'A dialog': ['dialogTitleLength', 'dialogExcerptLength', 'dialogOptions', 'dialogOptionLength'],
      'Dialogs that close while the daemon is down': ['closedDialogs'],
      'Images in a message': ['messageImages'],
      'A message': ['messageLength'],
      Images: ['imageBytes'],
      'Files listed': ['changedFiles'],
      "A commit's message": ['commitMessageLength'],
      'A file': ['uploadBytes', 'uploadChunkBytes'],
      "A session's files and images": ['sessionUploads', 'sessionUploadBytes'],
      'An instruction': ['instructionLength'],
      'People who are remembered to have read a session': ['seenBy'],
      'Running sessions on a machine': ['liveSessions'],
      'Ended sessions kept': ['endedSessions', 'archivedSessions'],
      'Launches at once': ['launchesAtOnce'],
      "A team's presets": ['presets', 'presetPromptLength'],
      Size: ['minCols', 'maxCols', 'minRows', 'maxRows'],
      History: ['scrollbackLines', 'screenFrameBytes'],
      'A terminal frame': ['inputFrameBytes', 'outputFrameBytes'],
      'One socket message': ['socketMessageBytes', 'personMessageBytes'],
      'Open on one socket': ['channelsPerPerson'],
      "Open on a machine's socket": ['channelsPerMachine'],
    },
  ],
  [
    CONFIGURATION_LIMITS,
    { "A team's configurations": ['perTeam'], 'One configuration': ['bytes', 'secretRefs'] },
  ],
  [LOG_LIMITS, { 'The **Logs** tab': ['entries', 'textLength'] }],
];

const UNITS = { KiB: 2 ** 10, MiB: 2 ** 20 };
const figuresIn = (text) =>
  [...text.matchAll(/(\d[\d,]*(?:\.\d+)?)(?: (KiB|MiB))?/g)].map(
    ([, digits, unit]) => Number(digits.replaceAll(',', '')) * (UNITS[unit] ?? 1),
  );

test('every shared limit is stated, with its value', () => {
  const rows = rowsOf('docs/limits.md');
  for (const [limits, stated] of STATED) {
    expect(Object.values(stated).flat().sort()).toEqual(Object.keys(limits).sort());
    for (const [label, keys] of Object.entries(stated)) {
      const figures = rows.filter(([what]) => what === label).flatMap(([, limit]) => figuresIn(limit));
      expect(figures, label).toEqual(expect.arrayContaining(keys.map((key) => limits[key])));
    }
  }
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = ['README.md', ...filesUnder('docs').filter((file) => file.endsWith('.md'))];
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(inRoot(target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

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
