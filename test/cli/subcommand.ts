import type { Command, CommanderError } from 'commander';
import { vi } from 'vitest';

/** Runs a subcommand in this process, and returns what it printed and its exit code. */
export async function runSubcommand(command: Command, ...args: string[]) {
  const result = { stdout: '', stderr: '', exitCode: 0 };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line: string) => (result.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line: string) => (result.stderr += `${line}\n`)),
    vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
      result.stdout += String(text);
      (done as unknown as () => void)();
      return true;
    }),
  ];
  command.exitOverride().configureOutput({ writeErr: (text) => (result.stderr += text) });
  try {
    await command.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof Error && 'exitCode' in error)) throw error;
    result.exitCode = (error as CommanderError).exitCode;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return result;
}
