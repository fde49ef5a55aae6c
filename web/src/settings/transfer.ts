import { checkConfiguration, type ProviderConfiguration } from '@drover/schemas/configuration';
import { saveFile } from '../browser/save-file';
import { asJson, invalid } from './form/values';

const MAX_FILE_BYTES = 2 ** 20;

/** The file that `drover provider check-config` reads. */
export function exportConfiguration(configuration: ProviderConfiguration): void {
  const blob = new Blob([`${asJson(configuration)}\n`], { type: 'application/json' });
  saveFile(`${configuration.config_id}.json`, blob);
}

/** No message quotes the file, which may hold a secret. */
export async function readConfiguration(file: Blob): Promise<ReturnType<typeof checkConfiguration>> {
  const refuse = (message: string) => ({ issues: [invalid('', message)] });
  if (file.size > MAX_FILE_BYTES) return refuse('The file is larger than the limit of 1 MiB.');
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    return refuse(
      error instanceof SyntaxError
        ? 'The file is not valid JSON. "drover provider check-config FILE" gives the line.'
        : 'The file cannot be read as UTF-8 text. Save it as UTF-8.',
    );
  }
  return checkConfiguration(json);
}
