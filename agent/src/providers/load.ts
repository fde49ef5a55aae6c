import { basename, dirname, join } from 'node:path';
import { PROVIDER_CATEGORIES, type ProviderCategory } from '@drover/schemas/provider';
import { isEditorCategory } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import { checkManifestHistory } from '../chat/history/check';
import { JsonFileError, lineFinder, parseObject } from '../config/json-file';
import { type FileProblem, isError } from '../config/problem';
import { loadScripts, type ScriptChoice } from '../editors/scripts/sets';
import { checkSpec } from '../spec/check';
import type { Finding } from '../spec/findings';
import { checkManifest, type Manifest } from './manifest';
import { Snapshot } from './snapshot';
import { type SpecChoice, specCandidates } from './specs';

const MAX_PROBLEMS_PER_FILE = 50;
const MAX_MESSAGE_LENGTH = 600;

export interface Identity {
  type: string;
  name: string;
  category: ProviderCategory;
}

/** What one provider's files say now. */
export interface ProviderFiles {
  /** Known if the manifest says this much, whatever else is wrong. */
  identity?: Identity;
  manifest?: Manifest;
  specs: SpecChoice[];
  scripts: ScriptChoice[];
  problems: FileProblem[];
}

export function locate(file: string, text: string, findings: Finding[]): FileProblem[] {
  const lineOf = lineFinder(text);
  const errorsFirst = findings.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  return errorsFirst.slice(0, MAX_PROBLEMS_PER_FILE).map(({ severity, pointer, message }) => {
    const keys = pointer.split('/').slice(1);
    const line = lineOf(keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')));
    return {
      severity,
      file,
      line,
      message: clip(pointer ? `${pointer}: ${message}` : message, MAX_MESSAGE_LENGTH),
    };
  });
}

function identityOf({ type, name, category }: Record<string, unknown>): Identity | undefined {
  const known = PROVIDER_CATEGORIES.find((each) => each === category);
  if (!known || typeof type !== 'string' || !/^[a-z0-9][a-z0-9-]{0,127}$/.test(type)) return undefined;
  return { type, name: typeof name === 'string' && name ? clip(name, 120) : type, category: known };
}

interface LoadOptions {
  snapshot?: Snapshot;
  /** Specs to take over where their text is unchanged, so that running sessions are left alone. */
  previous?: SpecChoice[];
}

/** Reads and checks the provider whose manifest is `manifestFile` under `root`. It runs nothing. */
export function loadProvider(root: string, manifestFile: string, options: LoadOptions = {}): ProviderFiles {
  const { snapshot = new Snapshot(), previous = [] } = options;
  const problems: FileProblem[] = [];

  function open(file: string) {
    try {
      const text = snapshot.read(join(root, file));
      if (text === undefined) throw new JsonFileError('The file does not exist.');
      return { text, json: parseObject(text) };
    } catch (error) {
      if (!(error instanceof JsonFileError)) throw error;
      problems.push(error.in(file));
      return undefined;
    }
  }

  function loadSpec(file: string) {
    const opened = open(file);
    if (!opened) return undefined;
    const { text, json } = opened;
    const { spec, findings } = checkSpec(json);
    problems.push(...locate(file, text, findings));
    return spec && { text, spec: previous.find((choice) => choice.text === text)?.spec ?? spec };
  }

  function loadSpecs(manifest: Manifest, findings: Finding[]): SpecChoice[] {
    const inFolder = (file: string) => join(dirname(manifestFile), file);
    const candidates = specCandidates(manifest);
    const present = candidates.filter(({ file }) => snapshot.exists(join(root, inFolder(file))));
    if (present.length === 0) {
      const tried = [...new Set(candidates.map(({ file }) => file))].join(', ');
      const message = `${manifest.type} has no spec, and a cli provider cannot run without one. Add one of: ${tried}.`;
      findings.push({ severity: 'error', pointer: '', message });
      return [];
    }
    for (const { file, index } of candidates.filter((candidate) => !present.includes(candidate))) {
      const pointer = `/compatibility/${index}/spec`;
      if (index !== undefined)
        findings.push({ severity: 'warning', pointer, message: `${file} does not exist.` });
    }
    const files = new Set(present.map(({ file }) => file));
    const loaded = new Map([...files].map((file) => [file, loadSpec(inFolder(file))]));
    return present.flatMap(({ file, range }) => {
      const content = loaded.get(file);
      return content ? [{ file, range, ...content }] : [];
    });
  }

  const opened = open(manifestFile);
  if (!opened) return { specs: [], scripts: [], problems };
  const legacy = basename(manifestFile) === 'provider.json';
  const { manifest, findings } = checkManifest(opened.json, { legacy });
  if (manifest) findings.push(...checkManifestHistory(opened.json));
  const specs = manifest?.category === 'cli' ? loadSpecs(manifest, findings) : [];
  const loading = { root, manifestFile, snapshot, problems, findings };
  const scripts = manifest && isEditorCategory(manifest.category) ? loadScripts(manifest, loading) : [];
  problems.unshift(...locate(manifestFile, opened.text, findings));
  return { identity: identityOf(opened.json), manifest, specs, scripts, problems };
}
