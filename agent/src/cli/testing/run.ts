import { knownReason } from '@drover/schemas/errors';
import { Command } from 'commander';
import { vi } from 'vitest';

/** Runs a command in this process, on a program that has only what `adders` add. */
export async function runCommand(adders, args) {
  const printed = [];
  const print = (text) => void printed.push(text);
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(print));
  const program = new Command().exitOverride().configureOutput({ writeOut: print, writeErr: print });
  for (const add of adders) add(program);
  await program.parseAsync(args, { from: 'user' }).catch((error) => {
    print(`${knownReason(error)?.code}: ${error.message}`);
    process.exitCode = 1;
  });
  const exitCode = process.exitCode ?? 0;
  process.exitCode = undefined;
  for (const spy of spies) spy.mockRestore();
  return { text: printed.join('\n'), json: () => JSON.parse(printed[0]), exitCode };
}
