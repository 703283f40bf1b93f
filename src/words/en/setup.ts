export const setup = {
  command: 'Set up this server’s daily post, time zone and boards',
  options: {
    channel: 'Where the daily post goes',
    timezone: 'A city, country or zone, such as Europe/Paris',
    hour: 'The hour the day turns, 0 to 23',
    role: 'A role for the daily post to ping',
    language: 'The language of posts, standings and races',
  },
  followDiscord: 'The server’s language in Discord',
  language: 'Posts are in {language}.',
  heading: '## Daily set-up',
  calendar: 'The day turns at **{time}** in {zone}. The deals of {date} close {when}.',
  missed: {
    'channel-gone':
      'The post of {date} was missed: its channel had been deleted. Choose another with `/daily-setup channel:`.',
    'no-permission': 'The post of {date} was missed: I wasn’t allowed to post there. I try once each day.',
    blocked: 'The post of {date} was missed: AutoMod blocked it. I try once each day.',
    'not-confirmed':
      'The post of {date} was missed: Discord didn’t confirm it, and I never risk posting twice.',
  },
  channelGone: 'That channel no longer exists. Choose another with `/daily-setup channel:`.',
  roleGone: 'The role to ping no longer exists.',
  lacks: 'In {channel} I lack {permissions}.',
  permissions: {
    view: 'View Channel',
    send: 'Send Messages',
    mention: 'Mention Everyone (or make the role mentionable)',
  },
  switches: {
    dailyPost: {
      on: '**Daily post: on**',
      off: '**Daily post: off**',
      about: 'It needs a channel: `/daily-setup channel:`',
    },
    resultCards: {
      on: '**Result cards: on**',
      off: '**Result cards: off**',
      about: 'A spoiler-free score, posted where a player finishes a daily.',
    },
    gatherResults: {
      on: '**One results message: on**',
      off: '**One results message: off**',
      about: 'The day’s results gather in the daily channel. When off, each is a card of its own.',
    },
    publicBoards: {
      on: '**Public boards: on**',
      off: '**Public boards: off**',
      about: 'When off, `/czarina` and `/zerline` show only to their player.',
    },
    races: {
      on: '**Races: on**',
      off: '**Races: off**',
      about: 'Anyone can open one with `/race`.',
    },
  },
  postsIn: 'Standings and Play buttons in {channel} as the day turns.',
  pings: 'It pings {role}.',
  pingsNobody: 'It pings nobody. `/daily-setup role:` chooses a role.',
  switchesElsewhere: '`/daily-setup` shows the switches.',
  turnedOn: 'Turned on',
  turnedOff: 'Turned off',
  turnOn: 'Turn on',
  turnOff: 'Turn off',
  noPing: 'No ping',
  unclearZone:
    '{typed} doesn’t name one time zone, so nothing has changed yet. Pick one to finish, or try the nearest big city.',
  unknownZone:
    '{typed} is no time zone that I know, so nothing has changed. Try the nearest big city, or your country.',
  zoneMenu: 'Did you mean…',
  unknownChannel: 'I can’t find that text channel in this server, so nothing has changed.',
} as const;
