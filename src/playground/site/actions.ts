import { z } from 'zod';
import type { Action, ActionResult } from '../page/protocol.ts';
import type { Answer } from '../stand-in/answer.ts';
import { Refusal } from '../stand-in/errors.ts';
import type { Message } from '../stand-in/message.ts';
import type { Seat, Stage } from './stage.ts';
import { typedValues } from './typed-options.ts';
import { LOCALES } from './view.ts';

const onMessage = { messageId: z.string(), customId: z.string() };

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['command', 'autocomplete']),
    name: z.string(),
    values: z.record(z.string(), z.string()),
  }),
  z.object({ kind: z.literal('press'), ...onMessage }),
  z.object({ kind: z.literal('choose'), ...onMessage, value: z.union([z.string(), z.array(z.string())]) }),
  z.object({ kind: z.literal('delete'), messageId: z.string() }),
  z.object({ kind: z.literal('control'), label: z.string() }),
  z.object({ kind: z.literal('language'), of: z.enum(['player', 'server']), locale: z.enum(LOCALES) }),
]);

/** Does what the page asks. What Discord's app would not allow comes back as an error to show. */
export async function perform(stage: Stage, seat: Seat, action: Action): Promise<ActionResult> {
  try {
    return await attempt(stage, seat, action);
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}

async function attempt(
  { discord, cast, controls }: Stage,
  { user, channel }: Seat,
  action: Action,
): Promise<ActionResult> {
  const visible = (id: string): Message => {
    const message = discord.messagesIn(channel, user).find((candidate) => candidate.id === id);
    if (!message) throw new Refusal('That message is gone.');
    return message;
  };
  switch (action.kind) {
    case 'command':
    case 'autocomplete': {
      const options =
        discord.commandsFor(user, channel).find(({ name }) => name === action.name)?.options ?? [];
      const answer = await discord[action.kind](
        user,
        channel,
        action.name,
        typedValues(options, action.values, cast),
      );
      return resultOf(answer, 'The application did not respond');
    }
    case 'press':
      return resultOf(
        await discord.press(user, visible(action.messageId), action.customId, { isHasty: true }),
      );
    case 'choose': {
      const message = visible(action.messageId);
      const isEntityMenu = message.entityMenus.some((menu) => menu.custom_id === action.customId);
      const entities = isEntityMenu ? [...cast.players, ...cast.roles, ...cast.channels] : [];
      const picked = [action.value].flat().map((value) => entities.find(({ id }) => id === value) ?? value);
      return resultOf(await discord.choose(user, message, action.customId, picked));
    }
    case 'delete':
      discord.deleteMessage(visible(action.messageId));
      return {};
    case 'language':
      (action.of === 'player' ? user : cast.server).locale = action.locale;
      return {};
    case 'control': {
      const control = controls.find(({ label }) => label === action.label);
      if (!control) throw new Refusal(`There is no control “${action.label}”.`);
      return { note: await control.run() };
    }
  }
}

function resultOf({ callback, choices }: Answer, failure = 'This interaction failed'): ActionResult {
  if (callback === 'unanswered') return { error: failure };
  return callback === 'showModal' ? { error: 'The playground cannot show forms.' } : { choices };
}
