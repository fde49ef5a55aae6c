/** Variables that would point git at some other repository. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|PREFIX|CONFIG|SHALLOW_FILE|GRAFT_FILE|DEFAULT_HASH|(ALTERNATE_)?OBJECT_DIRECTOR(Y|IES))$/;

const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: '0',
  // Empty, which also overrides core.askPass and SSH_ASKPASS.
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
};

/** The daemon's environment, in which git never prompts. */
export function unattendedEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => name !== 'DROVER_API_KEY' && !REPOSITORY_VARIABLE.test(name),
  );
  return { ...Object.fromEntries(inherited), ...NO_PROMPTS };
}
