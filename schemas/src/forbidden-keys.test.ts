import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forbiddenKeys, MAX_ISSUES } from './forbidden-keys';

const words = (text) => text.trim().split(/\s+/);
const passes = (key) => forbiddenKeys({ [key]: 1 }).length === 0;

const THREADCELLS = words(`
  apikey args arguments argv bearertoken bin binary binarypath command commandline credential credentials env
  environment executable executablepath flags password program programpath secret shell shellargs token
`);

describe('a key', () => {
  test.each(
    Object.entries({
      "on ThreadCells' list": THREADCELLS.join(' '),
      'with a forbidden word among others': `
        access_token extraArgs API-Key x-api-key clientSecret pre.command SHELL_PATH env_vars launchFlags
        githubToken AWS_SECRET_ACCESS_KEY private_key Authorization LD_PRELOAD node_options entry_point
        secret_arn command_error token_id tokenIssuer environment_alias admin_tokens token_personal
        max_tokens_command access_token_limit input_token secret_refs APIToken openai_key groq_key python_path`,
      'that is run together': `
        accesstoken extraargs dbpassword envvars execpath mysecretvalue subcommand binpath cliflags userenv
        ghtoken PGPASSWORD sshkey extraenvvars cmdline`,
      'in the plural': 'tokens secrets passwords commands binaries envs api_keys shells access_tokens',
      'that is abbreviated': 'cmd exe exec arg pwd passwd pw creds sh db_pass auth pass jwt',
      'with digits': 'token2 arg0 env1 p4ssw0rd t0ken s3cr3t c0mmand 3nv she11 pa$$word',
      'in other letters': 'ｃｏｍｍａｎｄ 𝐭𝐨𝐤𝐞𝐧 pаsswоrd ТОΚΕΝ sécrèt ꜱʜᴇʟʟ ﬂags paßword sheII ⓔⓝⓥ binж binа',
      'with invisible characters': 'to\u200bken e\u00adnv com\u2060mand a\u3164rgs \u202eshell sec\0ret',
    }),
  )('%s is refused', (_kind, keys) => {
    expect(words(keys).filter(passes)).toEqual([]);
  });

  test.each(
    Object.entries({
      'that counts tokens': `
        max_tokens maxTokens MAX_TOKENS maxtokens max_output_tokens maxoutputtokens cached_input_tokens
        token_budget tokenLimit tokens_per_minute budget_tokens max_token_count max_tokens_to_sample
        max_new_tokens stop_tokens cost_per_token max_thinking_tokens`,
      'that only resembles a forbidden word': `
        keyboard monkey hotkey tokenizer secretary environmental target margin large binding combine cabin
        envelope flagship nutshell programming_language execution_mode executor credit passive bypass compass
        transcript description author has_hello timeout_sec_retry window_5h s3_bucket ipv4 robin progress`,
      'of an ordinary setting': `
        model temperature top_p base_url endpoint region timeout_ms retries prefix system_prompt profile path
        key sort_key project_key auth_mode two_pass code_interpreter options params headers 言語 модель
        constructor toString reasoning_effort approval_policy sandbox_mode api_version delay_ms`,
      'of JSON Schema': `
        $schema $id $ref $defs $anchor $dynamicRef $dynamicAnchor $vocabulary $comment definitions type enum
        const title description default examples deprecated readOnly writeOnly format pattern properties
        patternProperties additionalProperties unevaluatedProperties propertyNames required dependentRequired
        dependentSchemas dependencies items prefixItems additionalItems unevaluatedItems contains minContains
        maxContains minItems maxItems uniqueItems minLength maxLength minimum maximum exclusiveMinimum
        exclusiveMaximum multipleOf minProperties maxProperties allOf anyOf oneOf not if then else nullable
        contentEncoding contentMediaType contentSchema discriminator propertyName mapping`,
    }),
  )('%s passes', (_kind, keys) => {
    expect(words(keys).filter((key) => !passes(key))).toEqual([]);
  });
});

describe('any spelling', () => {
  const forbidden = fc.constantFrom(...THREADCELLS, 'cmd', 'arg', 'flag', 'passwd', 'creds');
  const ordinary = fc.constantFrom(
    ...words('model region retry colour team url keyboard target margin mode'),
  );
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const style = fc.constantFrom(
    (parts) => parts.join('_'),
    (parts) => parts.join('-').toUpperCase(),
    (parts) => parts.join(' . '),
    (parts) => parts.map(capital).join(''),
    (parts) => parts.map((part, index) => (index ? capital(part) : part)).join(''),
    (parts) => parts.join('2'),
  );
  const CYRILLIC = { a: 'а', c: 'с', e: 'е', o: 'о', p: 'р', s: 'ѕ', x: 'х', i: 'і' };
  const disguise = fc.constantFrom(
    (letter) => letter,
    (letter) => letter.toUpperCase(),
    (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0),
    (letter) => CYRILLIC[letter] ?? letter,
    (letter) => `${letter}\u0301`,
    (letter) => `${letter}\u200d`,
    (letter) => `${letter}_`,
    (letter) => ({ a: '4', e: '3', o: '0', s: '$', l: '1' })[letter] ?? letter,
  );
  const around = fc.array(ordinary, { maxLength: 2 });

  test('of a forbidden word among ordinary ones is refused', () => {
    const property = fc.property(around, forbidden, around, style, (first, word, last, write) => {
      expect(passes(write([...first, word, ...last]))).toBe(false);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test('of a forbidden word, letter by letter, is refused', () => {
    const disguises = fc.array(disguise, { minLength: 16, maxLength: 16 });
    const property = fc.property(forbidden, disguises, (word, each) => {
      const key = [...word].map((letter, index) => each[index](letter)).join('');
      expect([key, passes(key)]).toEqual([key, false]);
    });
    fc.assert(property, { numRuns: 2000 });
  });

  test('of ordinary words passes', () => {
    const property = fc.property(
      fc.array(ordinary, { minLength: 1, maxLength: 4 }),
      style,
      (parts, write) => {
        expect(passes(write(parts))).toBe(true);
      },
    );
    fc.assert(property, { numRuns: 1000 });
  });

  test('is found at any depth, with its pointer and without its value', () => {
    const path = fc.array(fc.oneof(ordinary, fc.constant(0)), { maxLength: 20 });
    const property = fc.property(path, forbidden, (keys, word) => {
      const nest = (inner, key) => (key === 0 ? [inner] : { [key]: inner });
      const issues = forbiddenKeys(keys.reduceRight(nest, { [word]: { planted: 'planted' } }), '/settings');
      const pointer = ['/settings', ...keys, word].join('/');
      expect(issues).toMatchObject([{ pointer, code: 'executable_or_secret_config_forbidden' }]);
      expect(JSON.stringify(issues)).not.toContain('planted');
    });
    fc.assert(property);
  });
});

test.each([
  [{ 'a/b~c': { env: 1 } }, '/a~1b~0c/env'],
  [{ 'API_KEY=planted': 1 }, '/API_KEY=…'],
  [{ 'Authorization: Bearer planted': 1 }, '/Authorization:…'],
  [{ '--token planted': 1 }, '/--token …'],
])('the pointer into %j is %s', (value, pointer) => {
  expect(forbiddenKeys(value)).toMatchObject([{ pointer }]);
});

test('what is too deep or too large to check does not pass', () => {
  const deep = JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`);
  const cycle = {};
  cycle.next = cycle;
  for (const value of [deep, cycle, Array(70_000).fill(0), { ['x'.repeat(200)]: 1 }]) {
    expect(forbiddenKeys(value)).toMatchObject([{ code: 'missing_or_invalid' }]);
  }
  expect(forbiddenKeys(Array(500).fill({ env: 1 }))).toHaveLength(MAX_ISSUES);
});
