/** What the mock model does for each prompt. With a `command`, it asks to run that and then answers. */
export const SCRIPT = {
  createFile: {
    prompt: 'Please create the proof file',
    command: 'touch proof.txt',
    file: 'proof.txt',
    answer: 'The proof file is in place.',
  },
  /** To be denied. */
  unwantedFile: {
    prompt: 'Please create the unwanted file',
    command: 'touch unwanted.txt',
    file: 'unwanted.txt',
    answer: 'I will leave that file alone.',
  },
  plain: { prompt: 'Please say hello', answer: 'Hello from the mock model.' },
  /** Streams for about a minute, to be interrupted. */
  slow: {
    prompt: 'Please count the herd',
    answer: `${'One more sheep goes through the gate. '.repeat(300)}Uninterrupted.`,
    lastWord: 'Uninterrupted',
  },
  /** Taller than the window. */
  long: {
    prompt: 'Please list the herd',
    answer: `${Array.from({ length: 50 }, (_, index) => `- Sheep ${index + 1} is in\n`).join('')}\nThat is the whole herd.`,
  },
};
