import {
  checkConfiguration,
  describeIssues,
  type ProviderConfiguration,
} from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { parseObject, readText } from '../config/json-file';

export function readConfiguration(file: string): ProviderConfiguration {
  const { configuration, issues } = checkConfiguration(parseObject(readText(file) ?? ''));
  if (configuration) return configuration;
  throw new DroverError('PROVIDER_CONFIGURATION_INVALID', describeIssues(issues));
}
