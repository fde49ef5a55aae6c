import { settingsFromSchema } from '@drover/agent/sdk';

export interface Settings {
  prefix: string;
  letter_case: 'unchanged' | 'upper' | 'lower';
  delay_ms: number;
}

/** Settings draws its form from this, with the titles as labels. */
export const settings = settingsFromSchema<Settings>({
  type: 'object',
  additionalProperties: false,
  properties: {
    prefix: {
      type: 'string',
      title: 'Prefix',
      description: 'What each answer starts with.',
      default: 'Echo',
      maxLength: 40,
    },
    letter_case: {
      type: 'string',
      title: 'Letter case',
      enum: ['unchanged', 'upper', 'lower'],
      default: 'unchanged',
    },
    delay_ms: {
      type: 'integer',
      title: 'Delay',
      description: 'How long each turn takes, in milliseconds.',
      default: 0,
      minimum: 0,
      maximum: 60_000,
    },
  },
});
