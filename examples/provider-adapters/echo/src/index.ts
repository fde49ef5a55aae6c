import { configurationSchemaOf, defineAdapter } from '@drover/agent/sdk';
import { Echo } from './echo.js';
import { settings } from './settings.js';

const VERSION = '1.0.0';

export default defineAdapter({
  manifest: {
    schema_version: 1,
    adapter_id: 'echo',
    display_name: 'Echo',
    plugin_api_version: '1.0',
    implementation_version: VERSION,
    description: 'Repeats each message. It calls no model and no network.',
    capabilities: {
      start_turn: 'supported',
      resume_turn: 'supported',
      cancel: 'supported',
      health: 'supported',
      structured_completion: 'supported',
      session_persistence: 'supported',
      model_selection: 'unsupported',
      // There is no model, so there is nothing to count. Drover shows a dash, not a zero.
      usage: 'unsupported',
    },
    configuration_schema: configurationSchemaOf(settings),
  },

  settings,

  preflight: ({ secrets }) => ({
    state: 'connected',
    installed: true,
    authentication: secrets.api_key ? 'authenticated' : 'not_applicable',
    version: VERSION,
  }),

  create: (_context, settings) => new Echo(settings),

  conformance: { secrets: ['api_key'], prompt: 'hello', slowPrompt: 'wait', failingPrompt: 'fail' },
});
