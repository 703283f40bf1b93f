import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { Client, GatewayIntentBits, SlashCommandBuilder, type Interaction } from 'discord.js';
import type { StandIn } from '../../src/playground/index.ts';
import { button, EPHEMERAL, gallery, row, text, V2 } from '../playground/scene.ts';

const named = (name: string) => new SlashCommandBuilder().setName(name).setDescription(`The ${name} command`);
const option = (type: number, name: string, more = {}) => ({
  type,
  name,
  description: `The ${name}`,
  ...more,
});

const COMMANDS = [
  named('board').toJSON(),
  { ...named('say').toJSON(), options: [option(3, 'text', { required: true })] },
  {
    ...named('echo').toJSON(),
    options: [
      option(4, 'deal', { min_value: 1, max_value: 99 }),
      option(3, 'level', {
        choices: [
          { name: 'Very easy', value: 'easy' },
          { name: 'Hard', value: 'hard' },
        ],
      }),
      option(5, 'private'),
      option(6, 'player'),
      option(7, 'channel'),
      option(8, 'role'),
      option(3, 'zone', { autocomplete: true }),
    ],
  },
  named('slow').toJSON(),
  named('setup').setDefaultMemberPermissions(32).toJSON(),
];

function board(count: number, picked = 'nothing') {
  const canvas = createCanvas(960, 700);
  Object.assign(canvas.getContext('2d'), { fillStyle: `hsl(${150 + count * 40} 50% 25%)` }).fillRect(
    0,
    0,
    960,
    700,
  );
  const buttons = (...labels: string[]) =>
    row(...labels.map((label, index) => button(`${label}:${count}`, { label, style: index + 1 })));
  const options = ['first', 'second', 'refused'].map((value) => ({
    label: `The ${value}`,
    value,
    description: `About the ${value}`,
  }));
  const components = [
    {
      type: 9,
      components: [text(`**Count ${count}**, picked ${picked}`)],
      accessory: { type: 2, style: 5, label: 'Docs', url: 'http://localhost/docs' },
    },
    gallery('board.png', `Table ${count}`),
    buttons('10♦ →', '10♣ ↑', '10♥ …', '10♠ ↓'),
    buttons('Add one more', 'Say nothing', 'Break a limit', 'Export it'),
    { type: 14 },
    row(
      button('off', { label: 'Off', disabled: true, emoji: { name: '♠️' } }),
      button('Restart', { label: 'Restart' }),
      button(`undo:${count}`, { label: `Undo (${count})` }),
    ),
    row({ type: 3, custom_id: `menu:${count}`, placeholder: 'All moves', options }),
  ];
  const files = [{ name: 'board.png', attachment: canvas.toBuffer('image/png') }];
  return { flags: V2, components: [{ type: 17, accent_color: 0xd9b45b, components }], files } as const;
}

async function answer(interaction: Interaction, slowWork: Promise<void>) {
  if (interaction.isAutocomplete()) {
    await interaction.respond([
      { name: `Zone of ${interaction.options.getFocused()}`, value: 'Asia/Kathmandu' },
    ]);
  } else if (interaction.isStringSelectMenu()) {
    if (interaction.values[0] === 'refused')
      await interaction.reply({ content: 'Not that one', flags: EPHEMERAL });
    else await interaction.update(board(0, interaction.values[0]));
  } else if (interaction.isButton()) {
    const [label, count] = interaction.customId.split(':');
    if (label === 'Break a limit') {
      await interaction.reply({ components: [row(button('twin'), button('twin'))] }).catch(() => undefined);
    } else if (label === 'Restart') {
      await interaction.update({
        components: [
          row(button('yes', { label: 'Yes, restart', style: 3 }), button('back', { label: 'Back' })),
        ],
      });
    } else if (label === 'Export it') {
      const components = [{ type: 13, file: { url: 'attachment://data.json' } }];
      await interaction.reply({
        flags: [V2, EPHEMERAL],
        components,
        files: [{ name: 'data.json', attachment: Buffer.from('{"a":1}') }],
      });
    } else if (label !== 'Say nothing') {
      await interaction.update(board(Number(count) + 1));
    }
  } else if (interaction.isChatInputCommand()) {
    const { commandName, options } = interaction;
    if (commandName === 'board') {
      await interaction.reply(board(0));
    } else if (commandName === 'say') {
      const content = options
        .getString('text', true)
        .replaceAll('¶', '\n')
        .replace('LOCALES', `${interaction.locale} in ${interaction.guildLocale!}`);
      await interaction.reply({ content, allowedMentions: { parse: [] } });
    } else if (commandName === 'slow') {
      await interaction.deferReply();
      await slowWork;
      await interaction.editReply(`Done at last${'\nand more'.repeat(80)}`);
    } else {
      const values = options.data.map(
        ({ user, channel, role, value }) => user?.username ?? channel?.name ?? role?.name ?? value,
      );
      await interaction.reply({
        content: `\`${JSON.stringify(values)}\``,
        flags: options.getBoolean('private') ? EPHEMERAL : undefined,
      });
    }
  }
}

/** A bot that uses everything the page can show. `/slow` thinks until `finishSlowWork` is called. */
export async function startToyBot(discord: StandIn) {
  let finishSlowWork!: () => void;
  const slowWork = new Promise<void>((resolve) => (finishSlowWork = resolve));
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl } });
  client.on('interactionCreate', (interaction) => void answer(interaction, slowWork));
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.rest.put(`/applications/${discord.bot.id}/commands`, { body: COMMANDS });
  return { client, finishSlowWork };
}
