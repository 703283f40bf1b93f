import { type GameKind, type Move, numberedOrder, rewound, writeMove } from '../../engine/index.ts';
import { type GameRecord, type LevelChoice, writeOrder, writePresses } from '../../store/index.ts';
import type { RecordingId, Unwatchable } from '../coach/recordings.ts';
import { recordingFor } from '../coach/replays.ts';
import { pastContest } from '../contest/contest.ts';
import type { Context } from '../context.ts';
import { dealOfLevel } from '../deal-supply.ts';
import type { Game } from '../game.ts';
import { type CasualFacts, openCasual } from '../modes/casual.ts';
import type { Presser } from '../presser.ts';
import { type Challenge, rivalOf } from './challenge.ts';
import { defaultLevel } from './climb.ts';

/** Which cards a player asks for. */
export type DealRequest =
  /** Their game in progress, or else a new one as for `next`. */
  | { readonly type: 'usual' }
  /** A new deal of their own level. */
  | { readonly type: 'next' }
  | { readonly type: 'level'; readonly level: LevelChoice }
  | { readonly type: 'number'; readonly deal: number }
  | Challenge
  /** A past daily, from its deal. */
  | { readonly type: 'practice'; readonly server: string; readonly date: string; readonly moves: number }
  /** Any game that the player may replay, from after its first `moves` moves. A review names a `better` move. */
  | {
      readonly type: 'from';
      readonly recording: RecordingId;
      readonly moves: number;
      readonly better: Move | null;
    };

/** The deal to offer after a game. Results never lead to an expert or a random one, so those are offered again. */
export const nextDeal = ({ asked }: CasualFacts): DealRequest =>
  asked === 'expert' || asked === 'random' ? { type: 'level', level: asked } : { type: 'next' };

/** The fields of a new game that depend on what was asked for. */
export type Cards = Pick<GameRecord, 'order'> &
  Partial<
    Pick<
      GameRecord,
      | 'deal'
      | 'practice'
      | 'raced'
      | 'level'
      | 'asked'
      | 'beforeCrowd'
      | 'rival'
      | 'presses'
      | 'cursor'
      | 'assisted'
      | 'counted'
      | 'retried'
      | 'isPractice'
      | 'original'
      | 'advised'
    >
  >;

const numbered = (kind: GameKind, deal: number): Cards => ({
  deal,
  order: writeOrder(numberedOrder(kind, deal)),
});

function opening({ history }: Pick<Game, 'history'>, moves: number): Omit<Cards, 'order'> {
  const { presses, cursor } = rewound(history, moves);
  return { presses: writePresses(presses), cursor, assisted: true, retried: true, isPractice: true };
}

async function ofLevel(context: Context, kind: GameKind, asked: LevelChoice): Promise<Cards> {
  const { deal, level } = await dealOfLevel(context, kind, asked);
  return { ...numbered(kind, deal), level, asked };
}

/** One of the player's own earlier games, from after its first `moves` moves. */
async function retried(
  context: Context,
  player: string,
  kind: GameKind,
  id: string,
  moves: number,
): Promise<Cards | Unwatchable> {
  const earlier = await openCasual(context, player, id);
  if (earlier?.loaded.game.value.kind !== kind) return { type: 'gone' };
  const {
    order,
    deal,
    practice,
    raced,
    level,
    asked,
    beforeCrowd,
    rival,
    counted,
    original = id,
  } = earlier.loaded.game.value;
  // Practice can win a game that has been counted as played, but is never counted as another.
  const counting = { counted: counted === 'played' ? counted : 'never', original } as const;
  return {
    order,
    deal,
    practice,
    raced,
    level,
    asked,
    beforeCrowd,
    rival,
    ...counting,
    ...opening(earlier, moves),
  };
}

export async function cardsFor(
  context: Context,
  by: Presser,
  kind: GameKind,
  request: DealRequest,
): Promise<Cards | Unwatchable> {
  const { player } = by;
  switch (request.type) {
    case 'usual':
    case 'next':
      return ofLevel(context, kind, defaultLevel(await context.store.players.profile(player), kind));
    case 'level':
      return ofLevel(context, kind, request.level);
    case 'number':
      return numbered(kind, request.deal);
    case 'beat': {
      const original = await openCasual(context, request.player, request.id);
      const cards = numbered(kind, request.deal);
      if (original?.loaded.game.value.order !== cards.order) return cards;
      const { level, beforeCrowd } = original.loaded.game.value;
      return { ...cards, level, beforeCrowd, rival: rivalOf(request, original) };
    }
    case 'from': {
      const { recording: id, moves, better } = request;
      const advised = better ? writeMove(better) : undefined;
      if (better && id.of === 'game' && id.player === player) {
        const cards = await retried(context, player, kind, id.id, moves);
        return 'type' in cards ? cards : { ...cards, advised };
      }
      const recording = await recordingFor(context, by, kind, id);
      if (recording.type !== 'recording') return recording;
      if (recording.exercise) return { type: 'gone' };
      const { order, deal, practice, raced } = recording;
      return { order, deal, practice, raced, advised, counted: 'never', ...opening(recording, moves) };
    }
    case 'practice': {
      const id = { server: request.server, date: request.date, kind };
      const day = await pastContest(context, id);
      if ('type' in day) return day;
      return { order: day.order, practice: request.date, isPractice: true };
    }
  }
}
