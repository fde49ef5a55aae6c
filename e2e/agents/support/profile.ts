import { readdirSync } from 'node:fs';
import type { PINNED } from './install';
import type { Scenario } from './stage';

/** What a profile is told about the test that it is set up for. */
export interface Setup {
  home: string;
  /** The real path of the folder that sessions will start in. */
  workDir: string;
  mockUrl: string;
  /** A made-up API key. */
  key: string;
  trusted: boolean;
  signedIn: boolean;
}

/** A tool's arguments, under its name. */
export type ToolCalls = Record<string, object>;

/** The facts about one agent CLI that tests need. None of them comes from its spec. */
export interface Profile {
  /** Its built-in provider in a PTY. */
  type: string;
  npm: keyof typeof PINNED;
  /** A model other than the one it uses unless told. */
  otherModel: string;
  /** By path in the home folder. An object is written as JSON. */
  files(setup: Setup): Record<string, string | object>;
  env(setup: Setup): Record<string, string>;
  /** A call that needs permission, to run a command. */
  shell(command: string): ToolCalls;
  /** A call that needs permission, to create the file at an absolute path. */
  write(path: string, content: string): ToolCalls;
  /** Matched against the screen, with each run of white space as one space. They hold at 50 columns too. */
  shows: {
    /** Start-up is over. */
    ready: RegExp;
    /** A permission dialog is drawn in full. Must not match `lookalike`. */
    permission: RegExp;
    /** Absent if it has no such dialog. */
    trust?: RegExp;
    /** Absent if it has no such dialog at start-up. */
    signIn?: RegExp;
  };
  /** The labels of options. */
  options: { approve: RegExp; deny: RegExp; trust?: RegExp };
  /** Whether it tells the model of a denial and goes on with the turn. */
  goesOnAfterDenial?: boolean;
  /** Whether it draws for as long as a turn lasts, and not after. Idle is then marked once it has stopped. */
  animatesWhileBusy?: boolean;
  /** Whether it stalls on a large message that is not all ASCII. */
  stallsOnLongUnicode?: boolean;
  /** Lines like its dialog and busy footer, for the mock model to answer with. */
  lookalike: string[];
  /** Scenarios of its own. One takes the place of the common one with the same name. */
  scenarios?: Scenario[];
}

const folder = new URL('./profiles/', import.meta.url);

export const PROFILES: Profile[] = await Promise.all(
  readdirSync(folder).map(async (file) => (await import(new URL(file, folder).href)).profile),
);

/** By its provider's type, such as `claude-cli`. */
export function profileOf(type: string): Profile {
  const profile = PROFILES.find((candidate) => candidate.type === type);
  if (!profile) throw new Error(`No file in profiles/ is for ${type}.`);
  return profile;
}
