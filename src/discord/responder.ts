import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type InteractionReplyOptions,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
} from 'discord.js';
import { type Answer, type Message, type Reply, words } from './answer.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** Half of Discord's three seconds: the other half is for the upload. */
const DEFER_AFTER_MS = 1500;

// An edit keeps only the files it lists, so flag, components and files go every time.
const edit = ({ components, files = [] }: Message) =>
  ({ flags: MessageFlags.IsComponentsV2, components, files }) as const;

const post = (reply: Reply): InteractionReplyOptions => ({
  ...edit(reply),
  flags: reply.isPrivate
    ? [MessageFlags.IsComponentsV2, MessageFlags.Ephemeral]
    : MessageFlags.IsComponentsV2,
});

/** The library retries a callback whose answer was lost, and Discord then says that it has had one. */
async function acknowledge(callback: Promise<unknown>): Promise<void> {
  try {
    await callback;
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.code === Codes.InteractionHasAlreadyBeenAcknowledged))
      throw error;
  }
}

async function followUp({ webhook }: Answerable, replies: readonly Reply[]): Promise<void> {
  for (const reply of replies) await webhook.send(post(reply));
}

async function answerAtOnce(interaction: Answerable, { update, replies }: Answer): Promise<void> {
  const [first, ...rest] = replies;
  if (update && interaction.isMessageComponent()) {
    await acknowledge(interaction.update(edit(update)));
    await followUp(interaction, replies);
  } else if (first) {
    await acknowledge(interaction.reply(post(first)));
    await followUp(interaction, rest);
  }
}

async function answerLate(interaction: Answerable, work: Promise<Answer>): Promise<void> {
  const { webhook } = interaction;
  if (interaction.isMessageComponent()) {
    await acknowledge(interaction.deferUpdate());
    const { update, replies } = await work;
    if (update) await webhook.editMessage('@original', edit(update));
    return followUp(interaction, replies);
  }
  // A deferral's privacy is fixed before the answer is known, so it is private, as an error must be.
  await acknowledge(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  const { replies } = await work;
  const [first] = replies;
  await webhook.editMessage('@original', edit(first?.isPrivate ? first : words('Ready.')));
  await followUp(interaction, first?.isPrivate ? replies.slice(1) : replies);
  if (!first?.isPrivate) await webhook.deleteMessage('@original');
}

/** Acknowledges exactly once: with the answer, or with a deferral if the answer is slow. */
export async function respond(
  interaction: Answerable,
  work: Promise<Answer>,
): Promise<'at-once' | 'deferred'> {
  let timer: NodeJS.Timeout | undefined;
  const slow = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, DEFER_AFTER_MS, undefined)));
  const answer = await Promise.race([work, slow]);
  clearTimeout(timer);
  await (answer ? answerAtOnce(interaction, answer) : answerLate(interaction, work));
  return answer ? 'at-once' : 'deferred';
}
