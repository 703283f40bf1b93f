import { commandPayload } from './command-payload.ts';
import { apiError } from './errors.ts';
import type { Interaction } from './interaction.ts';
import { assignableRole, createRole, memberOf, serverOf } from './member-roles.ts';
import type { Message } from './message.ts';
import { messagePayload } from './message-payload.ts';
import {
  applicationPayload,
  cachedChannelPayload,
  memberPayload,
  rolePayload,
  userPayload,
} from './payloads.ts';
import type { RequestBody } from './request-body.ts';
import type { Services } from './services.ts';
import type { World } from './world.ts';

const COMMANDS = /^\/applications\/(?<app>\d+)(?:\/guilds\/(?<server>\d+))?\/commands$/;
const REPLY = /^\/webhooks\/(?<app>\d+)\/(?<token>[^/]+)\/messages\/(?<message>@original|\d+)$/;
const MESSAGE = /^\/channels\/(?<channel>\d+)\/messages\/(?<message>\d+)$/;
const MEMBER_ROLE = /^\/guilds\/(?<server>\d+)\/members\/(?<user>\d+)\/roles\/(?<role>\d+)$/;

/** A route with a `token` in its path needs no Authorization and is free of the global rate limit. */
const ROUTES = [
  ['callback', 'POST', /^\/interactions\/(?<interaction>\d+)\/(?<token>[^/]+)\/callback$/],
  ['followUp', 'POST', /^\/webhooks\/(?<app>\d+)\/(?<token>[^/]+)$/],
  ['getReply', 'GET', REPLY],
  ['editReply', 'PATCH', REPLY],
  ['deleteReply', 'DELETE', REPLY],
  ['post', 'POST', /^\/channels\/(?<channel>\d+)\/messages$/],
  ['getMessages', 'GET', /^\/channels\/(?<channel>\d+)\/messages$/],
  ['getMessage', 'GET', MESSAGE],
  ['editMessage', 'PATCH', MESSAGE],
  ['deleteMessage', 'DELETE', MESSAGE],
  ['getChannel', 'GET', /^\/channels\/(?<channel>\d+)$/],
  ['getRoles', 'GET', /^\/guilds\/(?<server>\d+)\/roles$/],
  ['createRole', 'POST', /^\/guilds\/(?<server>\d+)\/roles$/],
  ['getChannels', 'GET', /^\/guilds\/(?<server>\d+)\/channels$/],
  ['getMember', 'GET', /^\/guilds\/(?<server>\d+)\/members\/(?<user>\d+)$/],
  ['giveRole', 'PUT', MEMBER_ROLE],
  ['takeRole', 'DELETE', MEMBER_ROLE],
  ['getCommands', 'GET', COMMANDS],
  ['putCommands', 'PUT', COMMANDS],
  ['gateway', 'GET', /^\/gateway\/bot$/],
  ['me', 'GET', /^\/users\/@me$/],
  ['application', 'GET', /^(?:\/oauth2)?\/applications\/@me$/],
] as const;

export type RouteName = (typeof ROUTES)[number][0];
type Params = Partial<
  Record<'app' | 'server' | 'channel' | 'message' | 'user' | 'role' | 'interaction' | 'token', string>
>;

export interface Route {
  readonly name: RouteName;
  readonly params: Params;
}

export function findRoute(method: string, path: string): Route | undefined {
  for (const [name, routeMethod, pattern] of ROUTES) {
    const match = routeMethod === method ? pattern.exec(path) : null;
    if (match) return { name, params: match.groups ?? {} };
  }
  return undefined;
}

/** Does what a request asks, and returns the answer's JSON, or nothing for 204. */
export function serve(
  services: Services,
  route: Route,
  query: URLSearchParams,
  body: RequestBody,
): object | undefined {
  const { world, posts } = services;
  const { channel = '', message = '', user = '', role = '' } = route.params;
  const written = (result: Message): object => messagePayload(world, result);
  switch (route.name) {
    case 'callback':
      return callback(services, route.params, body, query.get('with_response') === 'true');
    case 'followUp':
      return written(webhook(services, route.params).followUp(body));
    case 'getReply':
      return written(webhook(services, route.params).reply(message));
    case 'editReply':
      return written(webhook(services, route.params).editReply(message, body));
    case 'deleteReply':
      webhook(services, route.params).deleteReply(message);
      return undefined;
    case 'post':
      return written(posts.post(channel, body));
    case 'getMessages':
      return posts.history(channel, query).map(written);
    case 'getMessage':
      return written(posts.message(channel, message));
    case 'editMessage':
      return written(posts.edit(channel, message, body));
    case 'deleteMessage':
      posts.delete(channel, message);
      return undefined;
    case 'getChannel':
      return { ...cachedChannelPayload(posts.channel(channel)), last_message_id: posts.lastIn(channel) };
    case 'getRoles':
      return [...serverOf(world, route.params.server).roles.values()].map(rolePayload);
    case 'createRole':
      return rolePayload(createRole(world, serverOf(world, route.params.server), body.json));
    case 'getChannels':
      return [...serverOf(world, route.params.server).channels]
        .filter(({ parent }) => !parent)
        .map(cachedChannelPayload);
    case 'getMember': {
      const server = serverOf(world, route.params.server);
      return memberPayload(server, memberOf(world, server, user));
    }
    case 'giveRole':
    case 'takeRole': {
      const server = serverOf(world, route.params.server);
      const change = route.name === 'giveRole' ? 'grant' : 'revoke';
      server[change](memberOf(world, server, user), assignableRole(world, server, role));
      return undefined;
    }
    case 'getCommands':
      return listCommands(
        services,
        commandScope(world, route.params),
        query.get('with_localizations') === 'true',
      );
    case 'putCommands':
      services.commands.replace(commandScope(world, route.params), body.json);
      return listCommands(services, route.params.server, true);
    case 'gateway':
      return services.gateway.describe();
    case 'me':
      return userPayload(world.bot);
    case 'application':
      return applicationPayload(world);
  }
}

function callback(
  services: Services,
  params: Params,
  body: RequestBody,
  withResponse: boolean,
): object | undefined {
  const interaction = services.interactions.find(params.token ?? '');
  if (!interaction || interaction.origin.id !== params.interaction) throw apiError(10062);
  const { type, message } = interaction.acknowledge(body);
  if (!withResponse) return undefined;
  return {
    interaction: {
      id: interaction.origin.id,
      type: interaction.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message && message.privateTo !== undefined,
    },
    resource: { type, message: message && messagePayload(services.world, message) },
  };
}

function webhook({ interactions, world }: Services, { app, token = '' }: Params): Interaction {
  const interaction = interactions.find(token);
  if (app !== world.bot.id) throw apiError(10015);
  if (!interaction) throw apiError(50027);
  return interaction;
}

function commandScope(world: World, { app, server }: Params): string | undefined {
  if (app !== world.bot.id) throw apiError(10002);
  if (server !== undefined && !world.servers.get(server)?.botInstalled) throw apiError(50001);
  return server;
}

function listCommands(
  { commands, world }: Services,
  serverId: string | undefined,
  localized: boolean,
): object[] {
  return commands.list(serverId).map((command) => commandPayload(command, world, localized));
}
