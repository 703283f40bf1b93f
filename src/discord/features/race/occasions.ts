// What a race does unasked, beside keeping its own message up to date.
import { RULES } from '../../../engine/index.ts';
import { isOpen, type Podium, type RaceId, type StartSignal } from '../../../play/index.ts';
import { type PodiumStep, renderPodium } from '../../../render/index.ts';
import type { Words } from '../../../words/index.ts';
import { type Message, textMessage } from '../../kit/answer.ts';
import { type Button, picture, row, text } from '../../kit/components.ts';
import { count, gameId, snowflake } from '../../kit/fields.ts';
import { type Job, job } from '../../kit/job.ts';
import { lines, mention, relativeTime, sentences, smallPrint } from '../../kit/markup.ts';
import { isUnposted, type PostedMessage, postedMessage } from '../../outbox/posted-message.ts';
import { standingText } from '../standings/rows.ts';
import { abandonIfGone, fromPost, raceWords } from './message.ts';
import { phaseText } from './table.ts';

const RACE = { server: snowflake, race: gameId };

const standingsButton = (words: Words, race: string): Button =>
  fromPost.button(words.standings.buttons.standings, { race, to: 'racers' });

function startMessage(words: Words, signal: StartSignal, part: number, pinged: readonly string[]): Message {
  const { race, kind, phase, endsAt } = signal;
  const [told, game] = [words.race, RULES[kind].name];
  const title = told.title({ game });
  if (phase !== 'running')
    return textMessage(lines(title, phaseText(words, signal)), row(standingsButton(words, race)));
  const mentions = pinged.map(mention).join(' ');
  const heading = lines(told.started({ game }), told.phases.running({ when: relativeTime(endsAt) }));
  return textMessage(
    // A message whose answer was lost is known by its first line, so later parts begin with their racers.
    part === 0 ? lines(heading, mentions, smallPrint(told.about)) : mentions || title,
    row(fromPost.button(told.buttons.play, { race, to: 'join' }, 'green'), standingsButton(words, race)),
  );
}

/** The start of a race that was set for later. Each `part` asks for the next, so that they come in order. */
export const startPost: PostedMessage<RaceId & { part: number }> = postedMessage(
  'race-start',
  { ...RACE, part: count },
  {
    priority: 'watched',
    async draw(outbox, key, copies) {
      const { part, ...id } = key;
      const signal = await outbox.play.races.startSignal(id, part);
      if (!signal) return undefined;
      const { phase, channel, startsAt, endsAt } = signal;
      const isNew = isUnposted(copies);
      if (isOpen(phase)) await outbox.refresh(startPost, key, phase === 'waiting' ? startsAt : endsAt);
      if (!isNew && !signal.isLastPart)
        await outbox.refresh(startPost, { ...id, part: part + 1 }, outbox.now());
      // An edit pings nobody and so may show unknown users. It drops the mentions, and waits for a reason.
      if (!isNew && phase === 'running' && signal.isWhole) return undefined;
      const racers = isNew ? signal.racers : undefined;
      const words = await raceWords(outbox, signal);
      return {
        message: () => startMessage(words, signal, part, racers ?? []),
        postIn: racers && channel,
        pings: { parse: [], users: [...(racers ?? [])] },
      };
    },
    settled: (outbox, key, channel, problem) =>
      problem ? abandonIfGone(outbox, key, channel, problem) : outbox.refresh(startPost, key, outbox.now()),
  },
);

const SITTERS = [
  { rank: 'Q', suit: 'H' },
  { rank: 'K', suit: 'S' },
  { rank: 'J', suit: 'D' },
] as const;

function podiumPicture(words: Words, { kind, top }: Podium): Buffer {
  const { posters } = words.picture;
  const [first, second, third] = SITTERS.map((sitter, at): PodiumStep | undefined => {
    const standing = top[at];
    if (!standing) return undefined;
    const { place, wins, moves, home } = standing;
    return {
      place: place as PodiumStep['place'],
      sitter: { kind, ...sitter },
      heading: posters.count({ count: place }),
      detail: wins > 0 ? words.race.podium.moves({ count: moves }) : posters.home({ count: home }),
    };
  });
  const steps = [second, first, third].filter((step) => step !== undefined);
  return renderPodium({ title: RULES[kind].name, steps }, words);
}

function podiumMessage(words: Words, podium: Podium): Message {
  const { race, kind, top, racers, par } = podium;
  const [told, name] = [words.race, 'podium.png'];
  const standings = lines(
    told.podium.heading({ game: RULES[kind].name }),
    ...top.map((standing) => standingText(words, kind, standing, true)),
    top.length === 0 && words.standings.nobodyPlayed,
    smallPrint(
      sentences(
        racers > top.length && told.more({ count: racers - top.length }),
        top.some(({ wins }) => wins > 0) && told.phases.par({ par }),
      ),
    ),
  );
  const buttons = [
    row(fromPost.button(told.buttons.replays, { race, to: 'replays' }, 'blue'), standingsButton(words, race)),
    row(fromPost.button(told.buttons.rematch, { race, to: 'rematch' }, 'green')),
  ];
  if (top.length === 0) return textMessage(standings, ...buttons);
  return {
    components: [text(standings), picture(name, told.podium.picture), ...buttons],
    // The text says all that the picture does.
    files: [{ name, attachment: podiumPicture(words, podium), inWords: '' }],
  };
}

export const podiumPost: PostedMessage<RaceId> = postedMessage('podium', RACE, {
  priority: 'watched',
  async draw(outbox, id, copies) {
    const podium = await outbox.play.races.podium(id);
    if (!podium) return undefined;
    if (isOpen(podium.phase)) await outbox.refresh(podiumPost, id, podium.endsAt);
    const words = await raceWords(outbox, podium);
    return {
      message: () => podiumMessage(words, podium),
      postIn: podium.isDue && isUnposted(copies) ? podium.channel : undefined,
    };
  },
});

/** It opens next week's race, which the race's own message then announces. Its `follow` serves all three jobs. */
export const nextWeek: Job<RaceId> = job('next-week', RACE, {
  priority: 'scheduled',
  async follow(outbox, change) {
    if (change.type !== 'race') return;
    const agenda = await outbox.play.races.agenda(change);
    if (agenda.start) await outbox.refresh(startPost, { ...change, part: 0 }, agenda.start);
    if (agenda.podium) await outbox.refresh(podiumPost, change, agenda.podium);
    if (agenda.nextWeek) await outbox.refresh(nextWeek, change, agenda.nextWeek);
  },
  run: ({ play }, id) => play.races.openNextWeek(id),
});
