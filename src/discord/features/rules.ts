import { GAME_KINDS, type GameKind, RULES } from '../../engine/index.ts';
import { renderRules } from '../../render/index.ts';
import { type Answer, inPlace, privately } from '../answer.ts';
import { button, picture, row, text } from '../components.ts';
import { playButton } from '../shared-buttons.ts';
import type { Visit } from '../visit.ts';
import { CONTROLS_TEXT, GAME_TEXT } from '../wording/games.ts';

const FILE = 'rules.png';

export async function showRules(
  { play, player }: Visit,
  kind: GameKind = 'czarina',
  replaces = false,
): Promise<Answer> {
  const { deck } = await play.players.settings(player);
  const others = GAME_KINDS.filter((other) => other !== kind).map((other) =>
    button(`${RULES[other].name} rules`, { type: 'rules', kind: other, inPlace: true }),
  );
  const message = {
    components: [
      text(`## How to play ${RULES[kind].name}`),
      picture(FILE, GAME_TEXT[kind].rulesPicture),
      text(`${GAME_TEXT[kind].rules}\n\n${CONTROLS_TEXT}`),
      row(playButton(kind), ...others),
    ],
    files: [{ name: FILE, attachment: renderRules(kind, deck) }],
  };
  return replaces ? inPlace(message) : privately(message);
}
