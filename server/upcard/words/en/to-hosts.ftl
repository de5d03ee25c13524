### What the server says only to a host, or to someone who is opening a table.

## Labels in the form of house rules

rule-decks = Decks
rule-hit-soft-17 = Dealer hits soft 17
rule-blackjack-pays = Blackjack pays
rule-pays-3-2 = 3 to 2
rule-pays-6-5 = 6 to 5
rule-pays-1-1 = 1 to 1
# The hands on which one may double.
rule-double-on = Double on
rule-double-any = Any two cards
rule-double-9-11 = Hard 9, 10 or 11
rule-double-10-11 = Hard 10 or 11
rule-double-none = No doubling
rule-double-after-split = Double after a split
rule-max-hands = Split to this many hands
rule-resplit-aces = Resplit aces
rule-hit-split-aces = Hit split aces
rule-surrender = Late surrender
rule-insurance = Insurance
# The dealer's face-down card.
rule-hole-card = Hole card
rule-hole-peek = Dealer peeks for blackjack
rule-hole-none = No hole card
rule-penetration = Share of the shoe dealt before a shuffle
rule-min-bet = Smallest bet
rule-max-bet = Largest bet
rule-starting-chips = Starting chips

## Rules that cannot be. $rule is one of the labels above.

bad-rule-above-max = The smallest bet ({ $least }) cannot be above the largest bet ({ $most }).
bad-rule-above-stack = The smallest bet ({ $least }) cannot be above the starting chips ({ $most }).
bad-rule-whole = "{ $rule }" must be a whole number from { $least } to { $most }.
bad-rule-number = "{ $rule }" must be a number from { $least } to { $most }.

## Why the server says no

owner-only = You are only standing in. That is for the table's own host.
too-many-bots = A table takes at most { $most } bots.
bots-do-not-queue = A bot does not queue. Remove it instead.
not-host-or-bot = That cannot be done to a host or to a bot.
already-started = The evening has started already.
knockout-needs-party = Only a party table can hold a knock-out.
knockout-needs-two = A knock-out needs at least two players. Invite someone, or add a bot.
knockout-under-way = That cannot change during a knock-out. End it first, with the last round or a new evening.
already-paused = The table is already paused.
not-paused = The table is not paused.
host-needs-seat = Only a seated player can be made the host.
queue-needs-seat = Only a seated player can be sent to the queue.
nobody-waiting = Nobody is waiting, so they would sit straight down.
too-few-seats = { $game } has { $seats } seats, and { $taken } are taken here.
too-many-pledges = { $count } people have a part in the next shuffle, and { $game } has { $seats } seats. Play one more round first.
door-is-open = This table lets newcomers in without approval.
already-in = They are in already. Remove them instead.
already-last-round = This is the last round already.
past-that-round = This evening is past round { $played }. Choose more rounds than that, or call the last round.
clock-needed = Only a private table may go without a turn clock.
table-name-blank = A table's name needs at least one visible character.
table-name-too-long = A table's name has at most { $most } characters, not { $length }.
team-name-blank = A team's name needs at least one visible character.
team-name-too-long = A team's name has at most { $most } characters, not { $length }.
team-names-alike = Two teams are called { $name }. Give each its own name.
teams-range = Name { $least } to { $most } teams, or none.
stage-rounds-range = A stage has { $least } to { $most } rounds.
grant-range = Give { $least } to { $most } chips.
rounds-range = An evening has { $least } to { $most } rounds, or no set end.
wait-for-round = Wait for the end of the round.
no-such-player = There is no such player at this table.
nobody-ready = Nobody is ready yet.
