import { type ClientContext, RequestError } from '@agentclientprotocol/sdk';
import { DroverError } from '@drover/schemas/errors';
import type { SessionOption } from '@drover/schemas/session';
import { clip } from '@drover/schemas/text';
import { z } from 'zod';
import type { StaticOption } from '../../providers/manifest';

const MAX_OPTIONS = 20;
const MAX_CHOICES = 1000;
const LABEL_LENGTH = 200;
const METHOD_NOT_FOUND = -32601;

/** The SDK does not check responses. An entry that is not understood is left out. */
export const listOf = <T>(entry: z.ZodType<T>) =>
  z
    .array(entry.optional().catch(undefined))
    .transform((entries) => entries.filter((each) => each !== undefined));

const Value = z.string().max(512);
const Named = z.object({ name: z.string().nullish(), description: z.string().nullish() });
const Choice = Named.extend({ value: Value });
const ConfigOptions = listOf(
  Named.extend({
    id: z.string().max(128),
    category: z.string().nullish(),
    currentValue: Value,
    options: listOf(z.union([Choice, z.object({ options: listOf(Choice) })])),
  }),
);
const Offer = z
  .object({
    configOptions: ConfigOptions.optional().catch(undefined),
    modes: z
      .object({ currentModeId: Value, availableModes: listOf(Named.extend({ id: Value })) })
      .optional()
      .catch(undefined),
    // No longer in the protocol, but still how some agents offer their models.
    models: z
      .object({ currentModelId: Value, availableModels: listOf(Named.extend({ modelId: Value })) })
      .optional()
      .catch(undefined),
  })
  .catch({});

interface Option extends Omit<SessionOption, 'category'> {
  category: string;
  source: 'config' | 'modes' | 'models' | 'manifest';
}

const choicesOf = (choices: z.infer<typeof Choice>[]) =>
  choices.slice(0, MAX_CHOICES).map(({ value, name, description }) => ({
    value,
    label: clip(name || value, LABEL_LENGTH),
    description: description ? clip(description, LABEL_LENGTH) : undefined,
  }));

function optionsIn(offer: unknown): Option[] {
  const { configOptions = [], modes, models } = Offer.parse(offer);
  const options = configOptions.slice(0, MAX_OPTIONS).map(
    ({ id, name, category, currentValue, options }): Option => ({
      id,
      label: clip(name || id, LABEL_LENGTH),
      category: category ?? id,
      value: currentValue,
      choices: choicesOf(options.flatMap((each) => ('value' in each ? each : each.options))),
      source: 'config',
    }),
  );
  if (modes) {
    const choices = choicesOf(modes.availableModes.map((mode) => ({ ...mode, value: mode.id })));
    const value = modes.currentModeId;
    options.push({ id: 'mode', label: 'Mode', category: 'mode', value, choices, source: 'modes' });
  }
  if (models) {
    const choices = choicesOf(models.availableModels.map((model) => ({ ...model, value: model.modelId })));
    const value = models.currentModelId;
    options.push({ id: 'model', label: 'Model', category: 'model', value, choices, source: 'models' });
  }
  return options;
}

const fromManifest = ({
  configId,
  category = configId,
  defaultValue = '',
  options = [],
}: StaticOption): Option => ({
  id: configId,
  label: configId.replace(/[_-]+/g, ' ').replace(/^./, (first) => first.toUpperCase()),
  category,
  value: defaultValue,
  choices: choicesOf(options),
  source: 'manifest',
});

/** A value as a person may type it: in any letter case, or by its label. */
function choiceOf({ label, choices, value: current }: Option, typed: string): string {
  const matches = (text: string) => text.toLowerCase() === typed.trim().toLowerCase();
  if (typed === current || choices.some(({ value }) => value === typed)) return typed;
  const [only, ...others] = choices.filter((choice) => matches(choice.value) || matches(choice.label));
  if (only && others.length === 0) return only.value;
  const offered = clip(choices.map(({ value }) => value).join(', '), 500);
  throw new DroverError(
    'OPTION_NOT_FOUND',
    `${label} has no choice "${clip(typed, 100)}". Use one of: ${offered}.`,
  );
}

/** A conversation's mode, model and other choices, however the agent offers them. */
export class Options {
  #options: Option[] = [];

  constructor(private readonly declared: StaticOption[]) {}

  get shown(): SessionOption[] {
    return this.#options.map(({ source: _, category, ...option }) => ({
      ...option,
      category: category === 'mode' || category === 'model' ? category : 'other',
    }));
  }

  of(category: string): Pick<Option, 'id' | 'value'> | undefined {
    return this.#options.find((option) => option.category === category);
  }

  /** Takes the response that opened the conversation. */
  open(response: unknown): void {
    this.#options = [];
    this.#add([...optionsIn(response), ...this.declared.map(fromManifest)]);
  }

  /** Takes anything that may carry the agent's whole list of `configOptions`. */
  update(carrier: unknown): void {
    const fresh = optionsIn(carrier).filter(({ source }) => source === 'config');
    if (fresh.length === 0) return;
    const others = this.#options.filter(({ source }) => source !== 'config');
    this.#options = fresh;
    this.#add(others);
  }

  noteMode(modeId: string): void {
    const mode = this.of('mode');
    if (mode) mode.value = clip(modeId, 512);
  }

  /** Resolves to the option once the agent has taken the value. */
  async set(agent: ClientContext, request: { sessionId: string; optionId: string; value: string }) {
    const { sessionId, optionId } = request;
    const option = this.#find(optionId);
    const value = choiceOf(option, request.value);
    const setDirectly = () =>
      option.category === 'mode'
        ? agent.request('session/set_mode', { sessionId, modeId: value })
        : agent.request('session/set_model', { sessionId, modelId: value });
    const response = await (option.source === 'modes' || option.source === 'models'
      ? setDirectly()
      : agent
          .request('session/set_config_option', { sessionId, configId: option.id, value })
          .catch((error) => {
            const isUnknown = error instanceof RequestError && error.code === METHOD_NOT_FOUND;
            if (isUnknown && ['mode', 'model'].includes(option.category)) return setDirectly();
            throw error;
          }));
    this.#find(option.id).value = value;
    this.update(response);
    const taken = this.#find(option.id);
    if (taken.value === value) return taken;
    throw new DroverError('AGENT_REFUSED', `The agent kept "${taken.value}" as its ${taken.label}.`);
  }

  #find(typed: string): Option {
    const wanted = typed.trim().toLowerCase();
    const option =
      this.#options.find(({ id }) => id === typed) ??
      this.#options.find(({ id, category }) => id.toLowerCase() === wanted || category === wanted);
    if (option) return option;
    const ids = this.#options.map(({ id }) => id).join(', ');
    throw new DroverError('OPTION_NOT_FOUND', `The agent has no option "${typed}". It has ${ids || 'none'}.`);
  }

  /** An agent may offer one choice in two ways, and the manifest only fills what is missing. */
  #add(options: Option[]): void {
    for (const option of options) {
      const isTaken = ({ id, category }: Option) =>
        id === option.id || (option.source !== 'config' && category === option.category);
      if (!this.#options.some(isTaken)) this.#options.push(option);
    }
  }
}
