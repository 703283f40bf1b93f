import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes } from 'discord.js';
import { type Finding, ok, warn } from '../../app/finding.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

function* problemsOf(application: APIApplication): Iterable<Finding> {
  if (application.interactions_endpoint_url) {
    yield warn(
      'An Interactions Endpoint URL is set, so Discord sends commands there and not to this bot.',
      'Clear it under General Information in the developer portal.',
    );
  }
  if (application.bot_require_code_grant) {
    yield warn(
      'The bot requires an OAuth2 code grant, so its invite link does not work.',
      'Turn off Requires OAuth2 Code Grant under Bot in the developer portal.',
    );
  }
  if (!application.bot_public) {
    yield warn(
      'The bot is not public, so its invite link works only for its owner.',
      'To let others add it, turn on Public Bot under Bot in the developer portal.',
    );
  }
  const installs = application.integration_types_config;
  if (!installs) return;
  if (!installs[GuildInstall]) {
    yield warn(
      'Guild Install is off, so the bot cannot be added to a server.',
      'Tick Guild Install under Installation in the developer portal.',
    );
  }
  if (!installs[UserInstall]) {
    yield warn(
      'User Install is off, so people cannot take the games to servers and chats without the bot.',
      'Tick User Install under Installation in the developer portal.',
    );
  }
  if (installs[GuildInstall]?.oauth2_install_params?.scopes.includes(OAuth2Scopes.Bot) === false) {
    yield warn(
      'Add App installs the commands without the bot, so those servers get no dailies.',
      'Add the scope "bot" to Guild Install, under Installation in the developer portal.',
    );
  }
}

export function examinePortal(application: APIApplication): Finding[] {
  const problems = [...problemsOf(application)];
  return problems.length > 0 ? problems : [ok('The portal lets servers and people install it.')];
}
