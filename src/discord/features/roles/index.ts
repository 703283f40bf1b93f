import { type APIGuildMember, Routes } from 'discord.js';
import { offeredRole } from '../../../play/index.ts';
import { note } from '../../kit/answer.ts';
import { control } from '../../kit/control.ts';
import type { Feature } from '../../kit/feature.ts';
import { roleMention } from '../../kit/markup.ts';
import { refusalIn } from '../../outbox/refusals.ts';
import { crowning, handover } from './champions.ts';
import { problemWith } from './fitness.ts';

/** Gives or takes the role that the post pings now, whatever it was when the button was posted. */
export const notify = control(
  'notify',
  {},
  {
    needs: 'server',
    async run({ play, player, guild, server, words }) {
      const told = words.daily.notify;

      const { setup } = await play.servers.state(server);
      if (!setup.notifyButton || setup.role === undefined) return note(told.off);
      const role = offeredRole(setup);
      if (!guild || role === undefined || problemWith(guild, role)) return note(told.failed);
      const { rest } = guild.client;
      try {
        const { roles } = (await rest.get(Routes.guildMember(server, player))) as APIGuildMember;
        const hasIt = roles.includes(role);
        await rest[hasIt ? 'delete' : 'put'](Routes.guildMemberRole(server, player, role));
        return note((hasIt ? told.taken : told.given)({ role: roleMention(server, role) }));
      } catch (error) {
        refusalIn(error);
        return note(told.failed);
      }
    },
  },
);

export const rolesFeature: Feature = { controls: [notify], jobs: [crowning, handover] };
