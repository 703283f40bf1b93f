import { type Shown, termsOf } from '../../play/index.ts';
import { type Answer, note } from '../answer.ts';
import { row } from '../components.ts';
import type { Handler } from '../handler.ts';
import { mention } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import type { Visit } from '../visit.ts';
import { presentationOf } from './presentations.ts';

async function notYours({ play, words }: Visit, shown: Shown): Promise<Answer> {
  const { game } = shown;
  const outcome = 'kind' in game ? undefined : await play.referee.check(shown);
  const kind = 'kind' in game ? game.kind : outcome?.type !== 'gone' && outcome?.board.view.kind;
  if (!kind) return notOurs(words);
  const whose = words.refusals.notYours({ player: mention(game.player) });
  return note(whose, row(presentationOf(game).joinButton(words, kind)));
}

/** For a control that only a board's own player may use. */
export function onOwnBoard<Pressed extends Shown>(handler: Handler<Pressed>): Handler<Pressed> {
  return (visit, control, value) => {
    if (control.game.player !== visit.player) return notYours(visit, control);
    // A secret game is drawn only where nobody else can see it.
    if (termsOf(control.game).audience === 'player' && !visit.onPrivateMessage) return notOurs(visit.words);
    return handler(visit, control, value);
  };
}
