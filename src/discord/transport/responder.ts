import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type InteractionReplyOptions,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
} from 'discord.js';
import { wordsFor } from '../../words/index.ts';
import { type Answer, type Message, type Reply, textMessage } from '../answer.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** Half of Discord's three seconds: the other half is for the upload. */
const DEFER_AFTER_MS = 1500;

const messageGone = ({ locale }: Answerable): Reply => ({
  ...textMessage(wordsFor(locale).failures.messageGone),
  isPrivate: true,
});

// An edit keeps only the files it lists, so flag, components and files go every time.
const edit = ({ components, files = [] }: Message) =>
  ({ flags: MessageFlags.IsComponentsV2, components, files }) as const;

const post = (reply: Reply): InteractionReplyOptions => ({
  ...edit(reply),
  flags: reply.isPrivate
    ? [MessageFlags.IsComponentsV2, MessageFlags.Ephemeral]
    : MessageFlags.IsComponentsV2,
});

const isRefusal = (error: unknown, code: Codes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** For requests that are safe to repeat. The library retries a reset connection, but not a closed one. */
async function send(request: () => Promise<unknown>): Promise<void> {
  try {
    await request();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET')) throw error;
    await request();
  }
}

/** When a callback is repeated because its answer was lost, Discord says that it has had one. */
async function acknowledge(callback: () => Promise<unknown>): Promise<void> {
  try {
    await send(callback);
  } catch (error) {
    if (!isRefusal(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
  }
}

/** False if the message has been deleted, which need not cost the player the rest of the answer. */
async function findsMessage(change: Promise<void>): Promise<boolean> {
  try {
    await change;
    return true;
  } catch (error) {
    if (isRefusal(error, Codes.UnknownMessage)) return false;
    throw error;
  }
}

function editOriginal({ webhook }: Answerable, message: Message): Promise<boolean> {
  return findsMessage(send(() => webhook.editMessage('@original', edit(message))));
}

async function followUp({ webhook }: Answerable, replies: readonly Reply[]): Promise<void> {
  for (const reply of replies) await webhook.send(post(reply));
}

async function answerAtOnce(interaction: Answerable, { update, replies }: Answer): Promise<void> {
  const [first, ...rest] = replies;
  if (update && interaction.isMessageComponent()) {
    const isUpdated = await findsMessage(acknowledge(() => interaction.update(edit(update))));
    await (isUpdated
      ? followUp(interaction, replies)
      : answerAtOnce(interaction, { replies: [messageGone(interaction), ...replies] }));
  } else if (first) {
    await acknowledge(() => interaction.reply(post(first)));
    await followUp(interaction, rest);
  }
}

const deferrals = new WeakMap<Answerable, Promise<void>>();

/** Acknowledges now, for an answer later. However often it is called, Discord gets one deferral. */
export function defer(interaction: Answerable): Promise<void> {
  const deferral =
    deferrals.get(interaction) ??
    acknowledge(() =>
      interaction.isMessageComponent()
        ? interaction.deferUpdate()
        : // Its privacy is fixed before the answer is known, so it is private, as an error must be.
          interaction.deferReply({ flags: MessageFlags.Ephemeral }),
    );
  deferrals.set(interaction, deferral);
  return deferral;
}

async function answerLate(interaction: Answerable, work: Promise<Answer>): Promise<void> {
  await defer(interaction);
  const { update, replies } = await work;
  if (interaction.isMessageComponent()) {
    const isGone = update && !(await editOriginal(interaction, update));
    return followUp(interaction, isGone ? [messageGone(interaction), ...replies] : replies);
  }
  const [first, ...rest] = replies;
  if (first?.isPrivate)
    return followUp(interaction, (await editOriginal(interaction, first)) ? rest : replies);
  await editOriginal(interaction, textMessage(wordsFor(interaction.locale).failures.ready));
  await followUp(interaction, replies);
  await findsMessage(send(() => interaction.webhook.deleteMessage('@original')));
}

/** Acknowledges exactly once: with the answer, or with a deferral if the answer is slow. */
export async function respond(
  interaction: Answerable,
  work: Promise<Answer>,
): Promise<'at-once' | 'deferred'> {
  let timer: NodeJS.Timeout | undefined;
  const slow = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, DEFER_AFTER_MS, undefined)));
  const answer = deferrals.has(interaction) ? undefined : await Promise.race([work, slow]);
  clearTimeout(timer);
  await (answer ? answerAtOnce(interaction, answer) : answerLate(interaction, work));
  return answer ? 'at-once' : 'deferred';
}
