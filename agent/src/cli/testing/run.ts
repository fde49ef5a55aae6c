import { knownReason } from '@drover/schemas/errors';
import { Command } from 'commander';
import { vi } from 'vitest';

/** Runs a command in this process, on a program that has only what `adders` add. It rejects if the command throws. */
export async function runOrThrow(adders, args, onError = (error) => Promise.reject(error)) {
  const printed = [];
  const print = (text) => void printed.push(text);
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(print));
  const program = new Command().exitOverride().configureOutput({ writeOut: print, writeErr: print });
  for (const add of adders) add(program);
  try {
    await program.parseAsync(args, { from: 'user' }).catch(onError);
    const [json] = log.mock.calls[0] ?? [];
    return { text: printed.join('\n'), json: () => JSON.parse(json), exitCode: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of [log, error]) spy.mockRestore();
  }
}

/** The same, but what the command throws is printed and fails it, as a person would see. */
export const runCommand = (adders, args) =>
  runOrThrow(adders, args, (error) => {
    console.error(`${knownReason(error)?.code}: ${error.message}`);
    process.exitCode = 1;
  });
