import type { ConfigurationIssue, ProviderConfiguration } from '@drover/schemas/configuration';
import { reasonOf } from '@drover/schemas/errors';
import { MAX_ISSUES } from '@drover/schemas/forbidden-keys';
import { clip } from '@drover/schemas/text';
import { useMutation } from '@tanstack/react-query';
import { machineClient, relayClient } from '../relay/clients';
import { invalid } from './form/values';
import type { Described } from './use-adapters';

const MAX_ISSUE_LENGTH = 500;

/** A machine may send anything. */
const shown = (text: unknown) => clip(String(text), MAX_ISSUE_LENGTH);

/** The machine gave no verdict, which need not stop an admin from saving. */
export class Unchecked extends Error {}

async function issuesOn({ machineId, name }: Described['machine'], configuration: ProviderConfiguration) {
  try {
    const found = await machineClient(machineId).adapters.checkConfiguration.mutate({ configuration });
    return found.slice(0, MAX_ISSUES).map(({ pointer, message }) => invalid(shown(pointer), shown(message)));
  } catch (error) {
    throw new Unchecked(`${name} could not check the settings. ${reasonOf(error).message}`);
  }
}

interface Saving {
  configuration: ProviderConfiguration;
  revision: number;
  checkOn: Described['machine'] | undefined;
}

/** Saves once the adapter's own model has accepted the settings, and otherwise gives its issues. */
export function useSave() {
  return useMutation({
    meta: { showsOwnError: true },
    async mutationFn({ checkOn, ...edit }: Saving): Promise<ConfigurationIssue[]> {
      const issues = checkOn ? await issuesOn(checkOn, edit.configuration) : [];
      if (issues.length === 0) await relayClient.configurations.save.mutate(edit);
      return issues;
    },
  });
}
