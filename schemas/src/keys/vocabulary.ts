import { plain } from './spelling';

const words = (text: string) => text.trim().split(/\s+/).map(plain);
const joined = (firsts: string, lasts: string) =>
  words(firsts).flatMap((first) => words(lasts).map((last) => first + last));

/** Long enough to mean the same wherever they stand, even inside a longer word. */
export const STEMS = words(`
  apikey argument cmd command credential environment executable passcode passphrase passwd password
  secret shell token
`);

/** Ordinary words that have a stem inside them. */
export const INNOCENT = words(`
  argumentation argumentative bombshell commander commandment eggshell environmental nutshell seashell
  secretar tokenis tokeniz
`);

/** These count as a word of their own, or run together with `COMPANIONS`: "arg", but not "target". */
export const WORDS = [
  ...words(`
    arg argv authorisation authorization bash bearer bin binaries binary cred dotenv entrypoint env environ
    exe exec flag jwt ldpreload passkey program programme pswd pwd pwsh tkn zsh
  `),
  ...joined(
    `access account admin anthropic api app auth aws azure client cohere consumer deepseek deploy encryption
     gemini github gitlab google gpg groq hmac licence license master mistral openai openrouter pgp priv private
     service signing ssh subscription tls xai`,
    'key',
  ),
  ...joined('access api auth refresh', 'tok'),
  ...joined('admin db login proxy root smtp user', 'pass pw'),
  ...joined('basic proxy', 'auth'),
  ...joined('auth session', 'cookie'),
  ...joined('cli java jvm node', 'opt option param parameter switches'),
  ...joined('cli interpreter prog script', 'file path'),
  ...joined('java perl python ruby', 'path'),
  ...joined('init launch post pre run setup start startup', 'script'),
];

/** These have ordinary meanings beside other words, as in "two_pass" and "auth_mode", but not alone. */
export const WHOLE_KEYS = words('auth cookie interpreter pass pat prog pw script sh spawn tok');

/** What people run together with a forbidden word. */
export const COMPANIONS = words(`
  add additional agent api app arg auth base build child cli client custom data db default dir env extra
  feature file flag git global header id java json jvm launch line list local location main map more my name
  new node option override pass path post pre proc process proxy python raw root run runtime server service
  set spawn start startup str string sub sys system text tool use user val value var variable with
`);

/** A model's tokens are counted, and are no secret: "max_tokens", "token_budget". */
export const BEFORE_COUNTED_TOKEN = words('bos eos max maximum min minimum pad per stop');
export const BEFORE_COUNTED_TOKENS = [
  ...BEFORE_COUNTED_TOKEN,
  ...words(`
    answer batch budget cache cached chunk completion context count creation draft history in input keep
    limit memory n new num of out output overlap prompt read reasoning reply reserve reserved response
    summary target thinking threshold total track window write
  `),
];
export const AFTER_COUNTED_TOKEN = words(`
  budget cap cost count counter counting estimate limit max min overlap per price quota rate threshold to
  total usage used window
`);

/** No count makes these harmless: "access_token_limit". */
export const BEFORE_SECRET_TOKEN = words('access api auth bearer id oauth refresh session');
