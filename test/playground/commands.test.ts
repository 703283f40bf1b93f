import { expect, test } from 'vitest';
import { scene } from './scene.ts';

const command = (name: string, more = {}) => ({ name, description: 'A command', ...more });
const option = (type: number, name: string, more = {}) => ({ type, name, description: 'An option', ...more });
const choices = (count: number, length = 1) =>
  Array.from({ length: count }, (_, index) => ({ name: 'x'.repeat(length), value: String(index) }));

async function registering() {
  const base = await scene();
  const route = `/applications/${base.discord.bot.id}/commands` as const;
  return { ...base, route, put: (...body: object[]) => base.client.rest.put(route, { body }) };
}

test.each<[string, object[]]>([
  ['INVALID_NAME', [command('Play')]],
  ['REGEX', [command('two words')]],
  ['DUPLICATE_NAME', [command('a'), command('a')]],
  ['MAX_LENGTH', [command('a', { description: 'x'.repeat(101) })]],
  ['MAX_LENGTH', [command('a', { options: [option(3, 'a', { choices: choices(26) })] })]],
  ['REQUIRED_INVALID', [command('a', { options: [option(3, 'a'), option(3, 'b', { required: true })] })]],
  ['TYPE_INVALID', [command('a', { options: [option(1, 'a'), option(3, 'b')] })]],
  [
    'AUTOCOMPLETE',
    [command('a', { options: [option(3, 'a', { choices: choices(1), autocomplete: true })] })],
  ],
  [
    'TOO_LARGE',
    [
      command('a', {
        options: ['a', 'b', 'c', 'd'].map((name) => option(3, name, { choices: choices(25, 100) })),
      }),
    ],
  ],
])('a definition is refused with %s', async (reason, body) => {
  const { put } = await registering();
  await expect(put(...body)).rejects.toThrow(reason);
});

test('commands come back with defaults filled in, and keep their ids', async () => {
  const { discord, client, route, put } = await registering();
  const { id } = discord.registeredCommands()[0]!;
  await put(command('play', { options: [option(4, 'deal', { required: false, min_value: 0 })] }));
  const [stored] = (await client.rest.get(route)) as [{ options: unknown }];
  expect(stored).toMatchObject({
    id,
    type: 1,
    nsfw: false,
    default_member_permissions: null,
    integration_types: [0, 1],
  });
  expect(stored.options).toEqual([option(4, 'deal', { min_value: 0 })]);
});

test('permissions, contexts, installs and subcommands decide what is offered', async () => {
  const { discord, client, server, channel, ann, bob, put } = await registering();
  await put(
    command('setup', { default_member_permissions: '32', contexts: [0], integration_types: [0] }),
    command('game', { options: [option(1, 'new')] }),
  );
  await client.application.commands.set([command('local')], server.id);
  server.addManager(ann);
  const offered = (...where: Parameters<typeof discord.commandsFor>) =>
    discord.commandsFor(...where).map(({ name }) => name);
  expect(offered(ann, channel)).toEqual(['local', 'setup', 'game new']);
  expect(offered(bob, channel)).toEqual(['local', 'game new']);
  expect(offered(ann, discord.dm(ann))).toEqual(['game new']);
  await expect(discord.command(bob, channel, 'setup')).rejects.toThrow('no command /setup');
  server.removeBot();
  expect(offered(ann, channel)).toEqual(['game new']);
});

test("options arrive resolved, a channel with the bot's permissions there", async () => {
  const { discord, server, channel, ann, bob, put, run } = await registering();
  await put(
    command('set', {
      options: [option(1, 'up', { options: [option(6, 'who'), option(7, 'where'), option(8, 'role')] })],
    }),
  );
  const where = server.addChannel({ name: 'quiet' });
  where.denyBot('SendMessages');
  const { interaction } = await run(
    discord.command(ann, channel, 'set up', { who: bob, where, role: server.addRole({ name: 'Fans' }) }),
  );
  const { options, appPermissions } = interaction;
  expect([options.getSubcommand(), options.getUser('who')?.username, options.getRole('role')?.name]).toEqual([
    'up',
    'Bob',
    'Fans',
  ]);
  expect(appPermissions.has('SendMessages')).toBe(true);
  expect(options.getChannel('where')).toMatchObject({ appPermissions: { bitfield: where.botPermissions } });
});

test('autocomplete takes 25 suggestions and nothing else', async () => {
  const { discord, channel, ann, put, receive } = await registering();
  await put(command('zone', { options: [option(3, 'name', { autocomplete: true })] }));
  const { interaction, answer } = await receive(
    discord.autocomplete(ann, channel, 'zone', { name: 'ka' }),
    (got) => got.isAutocomplete(),
  );
  expect(interaction.options.getFocused()).toBe('ka');
  await expect(interaction.respond(choices(26))).rejects.toThrow('data.choices');
  await interaction.respond(choices(25));
  expect((await answer).choices).toHaveLength(25);
});

test('an Entry Point must be in every bulk update, and is no slash command', async () => {
  const { discord, client, route, channel, ann, put } = await registering();
  const { id } = discord.enableActivities();
  await expect(put(command('play'))).rejects.toMatchObject({ status: 400, code: 50240 });
  const entryPoint = ((await client.rest.get(route)) as { type: number }[]).find(({ type }) => type === 4)!;
  await expect(put({ ...entryPoint, handler: undefined })).rejects.toThrow('handler');
  await put(command('launch'), entryPoint);
  expect(discord.registeredCommands()).toMatchObject([{ name: 'launch' }, { id, type: 4, handler: 2 }]);
  expect(discord.commandsFor(ann, channel)).toHaveLength(1);
});

test('a command that is both global and a server’s is listed twice there', async () => {
  const { discord, client, server, channel, ann } = await registering();
  await client.application.commands.set([command('play')], server.id);
  expect(discord.commandsFor(ann, channel).map(({ name }) => name)).toEqual(['play', 'play']);
});

test('the portal’s install settings are reported, and user installs depend on them', async () => {
  const { discord, client, ann, bob } = await registering();
  expect(discord.commandsFor(ann, discord.dm(ann, bob))).toHaveLength(1);
  Object.assign(discord.application, { public: false, requiresCodeGrant: true, userInstalls: false });
  const application = await client.rest.get('/applications/@me');
  expect(application).toMatchObject({ bot_public: false, bot_require_code_grant: true });
  expect(application).toHaveProperty('integration_types_config', { 0: {} });
  expect(discord.commandsFor(ann, discord.dm(ann, bob))).toEqual([]);
});

test('localisations come back only when asked for, without those equal to the default', async () => {
  const { discord, client, route, channel, ann, put } = await registering();
  const easy = { name: 'Easy', value: 'easy', name_localizations: { de: 'Leicht', fr: 'Easy' } };
  await put(
    command('play', {
      description_localizations: { 'es-ES': 'Un comando', 'en-GB': 'A command' },
      options: [option(3, 'level', { choices: [easy] })],
    }),
  );
  expect(JSON.stringify(await client.rest.get(route))).not.toContain('localizations');
  const [stored] = (await client.rest.get(route, {
    query: new URLSearchParams('with_localizations=true'),
  })) as [object];
  expect(stored).toHaveProperty('description_localizations', { 'es-ES': 'Un comando' });
  expect(stored).toHaveProperty('options.0.choices.0.name_localizations', { de: 'Leicht' });
  ann.locale = 'es-419';
  expect(discord.commandsFor(ann, channel)[0]!.description).toBe('Un comando');
});

test.each([
  ['an unknown locale', { description_localizations: { es: 'Un comando' } }],
  ['a long description', { description_localizations: { de: 'x'.repeat(101) } }],
  ['a capital', { name_localizations: { de: 'Spiel' } }],
  [
    'another option’s name',
    { options: [option(3, 'a'), option(3, 'b', { name_localizations: { de: 'a' } })] },
  ],
])('a localisation with %s is refused', async (_, more) => {
  const { put } = await registering();
  await expect(put(command('play', more))).rejects.toMatchObject({ code: 50035 });
});
