import { type GameKind, RULES } from '../../engine/index.ts';
import { renderRules } from '../../render/index.ts';
import { type Answer, inPlace, privately } from '../answer.ts';
import { otherKinds } from '../board/buttons.ts';
import { playButton } from '../casual/buttons.ts';
import { button, picture, row, text } from '../components.ts';
import { lessonButtons } from '../lesson/buttons.ts';
import type { Visit } from '../visit.ts';

const FILE = 'rules.png';

export async function showRules(
  { play, player, words }: Visit,
  kind: GameKind = 'czarina',
  replaces = false,
): Promise<Answer> {
  const { deck, board } = await play.players.settings(player);
  const { rules } = words;
  const controls =
    board === 'text' ? rules.spokenControls : rules.controls({ reserve: RULES[kind].reserve.capacity });
  const others = otherKinds(kind).map((other) =>
    button(words.rules.otherGame({ game: RULES[other].name }), { type: 'rules', kind: other, inPlace: true }),
  );
  const message = {
    components: [
      text(words.rules.heading({ game: RULES[kind].name })),
      picture(FILE, words.games[kind].rulesPicture),
      text(`${words.games[kind].rules}\n\n${controls} ${rules.helpers}`),
      row(playButton(words, kind), ...lessonButtons(words, [kind])),
      row(...others),
    ],
    files: [{ name: FILE, attachment: renderRules(kind, words, deck) }],
  };
  return replaces ? inPlace(message) : privately(message);
}
