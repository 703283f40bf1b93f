import { type APIGuildMember, Routes } from 'discord.js';
import { inServer } from '../access.ts';
import { type Answer, note } from '../answer.ts';
import { roleMention } from '../markup.ts';
import { refusalIn } from '../transport/channel-messages.ts';
import type { Visit } from '../visit.ts';
import { problemWith } from './fitness.ts';

/** Gives or takes the role that the post pings now, whatever it was when the button was posted. */
export function toggleNotify(visit: Visit): Answer | Promise<Answer> {
  const { play, player, guild } = visit;
  const told = visit.words.daily.notify;
  return inServer(visit, async (server) => {
    const { role, notifyButton } = (await play.servers.state(server)).setup;
    if (!notifyButton || role === undefined) return note(told.off);
    if (!guild || problemWith(guild, role)) return note(told.failed);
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
  });
}
