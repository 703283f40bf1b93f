@rem npm's scripts say "exec" so that signals reach the bot and not a shell. Windows has no exec: this is it.
@%*
