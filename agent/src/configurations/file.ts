import {
  checkConfiguration,
  describeIssues,
  type ProviderConfiguration,
} from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { JsonFileError, parseObject, readText, repeatedKeys } from '../config/json-file';

/** The configuration in a file, or its issues. No message quotes the file, which may hold a secret. */
export function readConfiguration(file: string): ReturnType<typeof checkConfiguration> {
  try {
    const text = readText(file);
    if (text === undefined) throw new JsonFileError('There is no such file.');
    const checked = checkConfiguration(parseObject(text));
    // Only the last of two would have been checked.
    const [repeated] = checked.configuration ? repeatedKeys(text) : [];
    if (repeated) throw new JsonFileError('This key appears twice. Keep one.', repeated.line);
    return checked;
  } catch (error) {
    if (!(error instanceof JsonFileError)) throw error;
    const message = error.line === undefined ? error.message : `Line ${error.line}: ${error.message}`;
    return { issues: [{ pointer: '', code: 'missing_or_invalid', message }] };
  }
}

export function requireConfiguration(file: string): ProviderConfiguration {
  const { configuration, issues } = readConfiguration(file);
  if (configuration) return configuration;
  throw new DroverError('PROVIDER_CONFIGURATION_INVALID', describeIssues(issues));
}
