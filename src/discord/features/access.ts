import { type Answer, note } from '../answer.ts';
import { link, row } from '../components.ts';
import { inviteLink } from '../registration.ts';
import type { Visit } from '../visit.ts';

/** Runs `then` in a server that has the bot, and explains itself anywhere else. */
export function inServer(
  { server, applicationId }: Visit,
  then: (server: string) => Promise<Answer>,
): Answer | Promise<Answer> {
  if (server !== undefined) return then(server);
  return note(
    'Dailies belong to a server, so they need Patience installed in it. `/czarina` and `/zerline` work anywhere.',
    row(link('Add to a server', inviteLink(applicationId))),
  );
}

/** Checked on every press: a permission can be lost while a panel is open, and an id can be forged. */
export function asManager(visit: Visit, then: (server: string) => Promise<Answer>): Answer | Promise<Answer> {
  return inServer(visit, async (server) =>
    visit.isManager ? then(server) : note('That needs the Manage Server permission.'),
  );
}
