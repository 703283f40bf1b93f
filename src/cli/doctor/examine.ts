import { checkFonts } from '../../render/index.ts';
import { examineDiscord } from './discord.ts';
import { fail, messageOf, ok, warn, type Finding } from '../../app/finding.ts';
import { examineRedis } from './redis.ts';
import { loadSettings, type Settings } from '../../app/settings.ts';

const INDENT = ' '.repeat(8);
/** A release is named only by its year, so this many years on it is surely over two years old. */
const STALE_AFTER_YEARS = 3;

function examineFonts(): Finding {
  const problem = checkFonts();
  return problem ? fail(problem, 'Install the packages again, with npm ci.') : ok('The bundled fonts load.');
}

/** Node carries its own copy of the rules, named like `2025c`, and the system's updates do not reach it. */
function examineZoneRules(release = 'unnamed'): Finding {
  const years = new Date().getUTCFullYear() - parseInt(release);
  const fix = 'Upgrade Node: where a country has changed its clocks since, days turn at the wrong hour.';
  if (Number.isNaN(years)) return warn("The age of Node's time-zone rules is not known.", fix);
  const age = new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-years, 'year');
  const text = `Node's time-zone rules are release ${release}, from ${age}.`;
  return years < STALE_AFTER_YEARS ? ok(text) : warn(text, fix);
}

function report(subject: string, findings: readonly Finding[]): void {
  console.log(subject);
  for (const { verdict, text, fix } of findings) {
    const lines = fix ? `${text}\nFix: ${fix}` : text;
    console.log(`  ${verdict}`.padEnd(INDENT.length) + lines.replaceAll('\n', `\n${INDENT}`));
    if (verdict === 'fail') process.exitCode = 1;
  }
}

export async function examine(): Promise<void> {
  report('Fonts', [examineFonts()]);
  report('Time zones', [examineZoneRules(process.versions.tz)]);
  let settings: Settings;
  try {
    settings = loadSettings();
  } catch (error) {
    report('Settings', [
      fail(messageOf(error), 'Correct these, then run this again to check Redis and Discord.'),
    ]);
    return;
  }
  report('Settings', [ok('All are valid.')]);
  report('Redis', await examineRedis(settings));
  report('Discord', await examineDiscord(settings));
}
