import { isEditorCategory } from '@drover/schemas/status';
import type { Manifest } from '../providers/manifest';
import { error, type Finding } from '../spec/findings';

export interface DeclaredControl {
  id: string;
  type: 'select' | 'toggle' | 'action' | 'cycle' | 'slider';
  label?: string;
  options?: unknown;
  listScript?: string;
  setScript?: string;
  invokeScript?: string;
  readFrom?: string;
}

/** The keys of `ide` and `extension` manifests. */
export interface EditorKeys {
  cdpPorts?: number[];
  paths?: Record<string, string[]>;
  processNames?: Record<string, string | string[]>;
  launch?: { prefer?: unknown };
  targetFilter?: { urlIncludes?: string; urlExcludes?: string[]; titleExcludes?: string };
  inputMethod?: string;
  inputSelector?: string;
  extensionId?: string;
  extensionIdPattern?: string;
  extensionIdPattern_flags?: string;
  webviewMatchText?: string;
  scriptTimeoutMs?: number;
  controls?: DeclaredControl[];
}

/** The regex for the address of an extension's webview. */
export function webviewPatternOf(manifest: EditorKeys): { source: string; flags: string } {
  const { extensionId = '', extensionIdPattern, extensionIdPattern_flags: flags = '' } = manifest;
  // With these a regex remembers where it last matched.
  if (extensionIdPattern) return { source: extensionIdPattern, flags: flags.replace(/[gy]/g, '') };
  return { source: `extensionId=${extensionId.replace(/\W/g, '\\$&')}(?![\\w.-])`, flags: 'i' };
}

function* regexFindings(pointer: string, source = '', flags = ''): Generator<Finding> {
  try {
    new RegExp(source, flags);
  } catch (cause) {
    yield error(pointer, (cause as Error).message);
  }
}

export function* editorFindings(manifest: Manifest): Generator<Finding> {
  const { category, cdpPorts = [], compatibility = [], defaultScriptDir, targetFilter } = manifest;
  const { extensionId, extensionIdPattern, extensionIdPattern_flags: flags } = manifest;
  if (!isEditorCategory(category)) return;
  if (category === 'ide' && cdpPorts.length === 0)
    yield error('/cdpPorts', "Name the editor's debugging port, such as [9333]. No other is connected to.");
  if (category === 'extension' && !extensionId && !extensionIdPattern)
    yield error('/extensionId', 'Give this or "extensionIdPattern", by which its webview is found.');
  yield* regexFindings('/targetFilter/titleExcludes', targetFilter?.titleExcludes);
  yield* regexFindings('/extensionIdPattern', extensionIdPattern, flags);
  const dirs = compatibility.map(({ scriptDir }, index) => [`/compatibility/${index}/scriptDir`, scriptDir]);
  for (const [pointer = '', dir = ''] of [...dirs, ['/defaultScriptDir', defaultScriptDir]]) {
    if (/^\/|(^|\/)\.\.(\/|$)|[\\\0]/.test(dir))
      yield error(
        pointer,
        'Use a folder inside the provider\'s, with forward slashes, such as "scripts/1.0".',
      );
  }
}
