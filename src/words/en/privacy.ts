export const privacy = {
  command: 'See what is stored about you, export it or delete it',
  policy: `## What Patience stores
Everything is kept under your Discord user id. No messages.
- **Games:** the deal and your moves, for {idleGame} days after the last press, or {finishedGame} days once finished. A review, for up to {review} days. Where your latest public board is.
- **Settings, statistics, your latest puzzle and the deal numbers you have played:** until you delete them.
- **Dailies and daily puzzles:** your moves for {daily} days. Results, standings, titles, any champions’ role I gave you and your display name in that server until you delete them, or {removedServer} days after I leave that server.
- **Races:** those you open or join, with your moves, result and display name, for up to {daily} days.
- **Challenges:** who challenged whom, until either deletes it, and a copy of your result in their game.

Anyone can see your \`/stats\`, and a server’s members see its standings. After a daily’s last hour they can replay its winner’s game, and after a race, every racer’s. Both players of a challenge can replay its two games once both are over.
-# Deleting removes all of it.`,
  marker:
    'If you have begun a daily today, one marker stays (your user id, the server, game and date) until that day’s last hour is over, so that nobody gets a second attempt. A race under way keeps one too, until it ends.',
  asks: '**Delete all your data?** Your games, settings, statistics, and your name, titles and places in every server’s standings go for good.',
  deleted: '**Your data is deleted.** Messages already posted stay in Discord.',
  exported: 'This is all that I store about you.',
  tooLarge: 'Your data is more than Discord lets me send, even compressed. Ask whoever runs this bot for it.',
  withheld: 'Withheld until {time}, while the deal is open.',
  buttons: {
    export: 'Export my data',
    ask: 'Delete my data',
    erase: 'Yes, delete it all',
    show: 'No, keep it',
  },
} as const;
