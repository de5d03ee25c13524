### The front page.

lobby-title = Upcard: blackjack with friends
lobby-heading = Blackjack with friends
lobby-pitch = Send a link and deal. No sign-up, and only play money.
have-a-code = Have a code?
join-by-code = Join
be-the-tv = Be the TV
be-the-tv-note = Show the table on this screen
quick-play = Play now
host-a-table = Host a table
quick-bots = Beat 7 bots
quick-bots-note = A short tournament
# A verb.
quick-practise = Practise
practise-note = Strategy and counting
banned-heading = You are banned
my-tables = My recent tables
all-my-tables = All { $count } of my tables
public-tables = Public tables
no-public-tables = No public table is open. Play now, and start one.
more-tables = More tables
my-scores = My scores
leaders-heading = Leaderboard
# Labels the choice of a game.
leaders-for = Leaderboard for
all-games = All games
no-leaders = Win a hand at a public table to be the first.

## Facts about a table, in a row with dots between them

listing-private = Private
listing-at-once = all at once
listing-bets = bets { $least }–{ $most }
listing-seats = { $seated } of { $seats } seats
listing-away = { $count } away
listing-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
listing-evenings = { $count ->
    [one] { $count } evening
   *[other] { $count } evenings
}
listing-full = Full: you can queue
listing-locked = Seats locked
listing-ask = Ask the host to play
listing-door = The host approves newcomers
listing-results = See the results
listing-history = See its history
state-closed = Closed
state-paused = Paused
