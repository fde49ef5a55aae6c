const { appendFile } = require('node:fs/promises');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const vscode = require('vscode');

const WORD_MS = 100;

exports.MODELS = ['quiet', 'loud'];

/** Repeats the prompt word by word. For "write TEXT", it first asks to add that line to parrot.txt. */
exports.answer = async ({ prompt, model, mayWrite, say }) => {
  const line = /^write (.+)/s.exec(prompt)?.[1];
  let reply = `You said: ${prompt}`;
  if (line && (await mayWrite(line))) {
    await appendFile(join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'parrot.txt'), `${line}\n`);
    reply = `I wrote ${line}.`;
  } else if (line) reply = 'I wrote nothing.';

  for (const word of reply.split(/(?<= )/)) {
    await sleep(WORD_MS);
    say(model === 'loud' ? word.toUpperCase() : word);
  }
};
