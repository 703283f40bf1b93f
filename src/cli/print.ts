const ignore = (): void => undefined;

/** Prints one of many lines. False once nobody is reading, as after `| head`. */
export async function print(line: string): Promise<boolean> {
  // The callback hears of a failed write. Without a listener it would also end the process, with a stack trace.
  process.stdout.off('error', ignore).on('error', ignore);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
    process.stdout.write(`${line}\n`, resolve),
  );
  if (error && error.code !== 'EPIPE') throw error;
  return !error;
}
