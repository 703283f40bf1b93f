import { once } from 'node:events';
import { Client, GatewayIntentBits, MessageFlags, type ClientOptions, type Interaction } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn, type StandIn, type StandInOptions } from '../../src/playground/index.ts';

export const V2 = MessageFlags.IsComponentsV2;
export const EPHEMERAL = MessageFlags.Ephemeral;

export const button = (id: string, more = {}) => ({ type: 2, style: 2, label: 'Go', custom_id: id, ...more });
export const row = <T>(...components: T[]) => ({ type: 1, components });
export const text = (content: string) => ({ type: 10, content });
export const gallery = (name: string, description = 'A table') => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description }],
});
export const menu = (id: string, values: string[], more = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: 'Option', value })),
  ...more,
});

export function newClient(discord: StandIn, options: Partial<ClientOptions> = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...options,
    rest: { api: discord.apiUrl },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord: StandIn, options: Partial<ClientOptions> = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client as Client<true>;
}

/** A stand-in with a server, a channel, two people and a clock to move, and no bot yet. */
export async function emptyScene(options: StandInOptions = {}) {
  const clock = { now: Date.UTC(2026, 5, 1) };
  const discord = await startStandIn({ now: () => clock.now, ...options });
  onTestFinished(() => discord.close());
  const server = discord.addServer({ name: 'Club' });
  const channel = server.addChannel({ name: 'cards' });
  const [ann, bob] = [discord.addUser({ name: 'Ann' }), discord.addUser({ name: 'Bob' })];
  return { discord, clock, server, channel, ann, bob };
}

/** The same with discord.js logged in and `/play` registered. The test plays the bot's part. */
export async function scene(options: StandInOptions = {}) {
  const base = await emptyScene(options);
  const { discord, ann, channel } = base;
  const client = await logIn(discord);
  await client.application.commands.set([{ name: 'play', description: 'Play' }]);

  /** Takes an action, and returns the interaction the bot gets with the answer still to come. */
  async function receive<T extends Interaction, A>(action: Promise<A>, is: (got: Interaction) => got is T) {
    const [interaction] = (await once(client, 'interactionCreate')) as [Interaction];
    if (!is(interaction)) throw new Error('The bot got another kind of interaction.');
    return { interaction, answer: action };
  }

  return {
    ...base,
    client,
    receive,
    run: (action = discord.command(ann, channel, 'play')) =>
      receive(action, (got) => got.isChatInputCommand()),
    post: async (body: object, files: { name: string; data: Buffer }[] = [], where = channel) => {
      const posted = await client.rest.post(`/channels/${where.id}/messages`, { body, files });
      return discord.latest(posted as { id: string })!;
    },
  };
}
