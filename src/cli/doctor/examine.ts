import { checkFonts } from '../../render/index.ts';
import { examineDiscord } from './discord.ts';
import { fail, messageOf, ok, type Finding } from '../../app/finding.ts';
import { examineRedis } from './redis.ts';
import { loadSettings, type Settings } from '../../app/settings.ts';

const INDENT = ' '.repeat(8);

function examineFonts(): Finding {
  const problem = checkFonts();
  return problem ? fail(problem, 'Install the packages again, with npm ci.') : ok('The bundled fonts load.');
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
