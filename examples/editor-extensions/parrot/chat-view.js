const vscode = require('vscode');
const { answer, MODELS } = require('./agent');

const models = {
  provideLanguageModelChatInformation: () =>
    MODELS.map((id, index) => ({
      id,
      name: id,
      family: 'parrot',
      version: '1',
      maxInputTokens: 100_000,
      maxOutputTokens: 100_000,
      capabilities: { toolCalling: true },
      isDefault: index === 0,
      isUserSelectable: true,
    })),
  provideLanguageModelChatResponse: async () => {},
  provideTokenCount: async (_model, text) => String(text).length,
};

/** It does nothing itself: invoking it is how an agent gets VS Code's own approval prompt. */
const permission = {
  prepareInvocation: ({ input }) => ({
    confirmationMessages: { title: 'Write to parrot.txt?', message: input.line },
  }),
  invoke: () => new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart('allowed')]),
};

function respond({ prompt, model, toolInvocationToken }, _context, stream, token) {
  const mayWrite = (line) =>
    vscode.lm.invokeTool('parrot_write', { input: { line }, toolInvocationToken }, token).then(
      ({ content }) => content[0]?.value === 'allowed',
      () => false,
    );
  return answer({ prompt, model: model.id, mayWrite, say: (text) => stream.markdown(text) });
}

/** Makes Parrot the agent of VS Code's own Chat view, which the `ide` example drives. */
exports.addToChatView = () => [
  vscode.lm.registerLanguageModelChatProvider('parrot', models),
  vscode.lm.registerTool('parrot_write', permission),
  vscode.chat.createChatParticipant('parrot.chat', respond),
];
