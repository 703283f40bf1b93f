/** Prints a figure beside its target. A miss makes the benchmark exit non-zero. */
export function report(what: string, figure: string, target?: string, met = true): void {
  const verdict = target === undefined ? '' : `${target}: ${met ? 'met' : 'MISSED'}`;
  console.log(`${what.padEnd(40)}${figure.padEnd(44)}${verdict}`.trimEnd());
  if (!met) process.exitCode = 1;
}

/** The whole process's CPU time, user and system. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
