### Why the server says no to a player.

## The way to a table

no-name-yet = Give a name first.
no-such-link = This link does not lead to a table. Ask for a new one.
closed-by-host = The host has closed this table.
closed-by-operator = The server's operator has closed this table.
you-are-banned = The operator has banned you from this server.
you-are-forgotten = You asked to be forgotten.
you-are-removed = The host has removed you from this table.
link-was-replaced = The host has replaced this link. Ask for the new one.
link-only-watches = This link is for watching only.
code-malformed = That code is wrong: give six letters and digits, or the whole of a table's link. A recovery code goes under “I have a recovery code”.
code-wrong = That code is wrong. Check it, and try again.
code-too-old = That code is too old. Ask the host for the new one.
code-replaced = The host has replaced that code. Ask for the new one.
transfer-code-wrong = That code is wrong, used or too old. Make a new one.
recovery-code-wrong = That code is wrong, used, replaced or too old.
members-only = That is for members. Give the club's passphrase.
passphrase-wrong = That is not the passphrase. Ask a member for it.
not-let-in = The host has not let you in.
must-knock = The host approves newcomers here. Ask to come in.
door-crowded = { $count } people are asking to come in already.

## What people type

name-is-dealers = That name is the dealer's. Choose another.
name-blank = A name needs at least one visible character.
name-too-long = A name has at most { $most } characters, not { $length }.
message-blank = A message needs at least one visible character.
message-too-long = A message has at most { $most } characters, not { $length }.
too-many-bytes = A message has at most { $bytes } bytes.

## Seats

seat-needed = Take a seat first.
seat-is-taken = That seat is taken.
seats-all-taken = All { $seats } seats are taken.
seats-are-locked = The host has locked the seats.
already-seated = You already have a seat at this table.
queue-is-full = { $count } people are waiting already.
evening-is-full = An evening takes { $most } people, and this one is full. Join the next.
no-teams-here = This table has no teams.
team-is-settled = You have played for your team. Only the host can move you now.
already-sitting-out = You are already sitting out.
not-sitting-out = You are not sitting out.

## Bets and moves

bet-is-whole = A bet is a whole number of chips.
bet-too-large = The largest bet here is { $most }.
bet-too-small = The smallest bet here is { $least }.
bet-beyond-stack = { $chips ->
    [one] You have only { $chips } chip.
   *[other] You have only { $chips } chips.
}
bet-first = Place a bet first.
already-ready = You are already ready.
cards-are-out = The cards are already out.
game-has-no-chips = This game has no chips.
still-have-chips = You still have chips.
wait-for-stage = You are out of chips until the next stage.
rebuy-first = Take a fresh stack first.
not-on-offer = That is not on offer to you.
no-turn-to-come = You have no turn to come.
# $offered is moves, as in "hit or stand".
move-not-offered = You may { $offered }, not { $move }.
wrong-round = This is round { $round }, not { $given }.
turn-is-over = That decision is no longer open.
turn-is-anothers = That turn is another seat's.
not-your-turn = It is not your turn.
table-is-paused = The table is paused.
evening-is-over = The evening is over. The host can start the next one.
you-are-muted = The host has muted you.
too-fast = That is too fast. Wait a moment.

## The coach and the history

coach-is-off = The host has turned the coach off.
coach-is-busy = The coach is busy. Ask again in a moment.
no-advice = This game has no advice for that decision.
nothing-to-decide = You have nothing to decide.
review-too-late = Only the round on the felt can be reviewed, once it is over.
evening-not-kept = Evening { $number } is not finished, or no longer kept.
round-not-kept = Round { $round } is not finished, or no longer kept.

## Hosting

host-only = Only the host may do that.
host-or-alone = Only the host, or someone alone at the table, may do that.
no-such-bot = There is no bot at that seat.
start-first = Start the evening first.
knockout-gives-no-chips = Nobody gets extra chips in a knock-out, and there are no fresh stacks.

## The server's own troubles and limits

store-away = The server cannot reach its store. Try again in a moment.
server-fault = Something went wrong in the server. Try again.
server-is-full = This server is full. Try again later.
request-cut-short = The request was cut short.
table-unknown-game = This table plays a game that this version of Upcard does not have, and has been left as it is.
table-too-new = This table was saved by a newer version of Upcard, and has been left as it is.
table-damaged = This table is damaged in the store, and has been left as it is.
history-damaged = This table's history is damaged.
foreign-origin = A request came from another site's page, or a proxy changed its Host header. A proxy must pass on Host with its port (in nginx, $http_host), or else the server needs --public-url.
no-upgrade = A WebSocket did not get through to the server. A proxy in front of it must pass on the Upgrade and Connection headers.
qr-busy = Too many QR codes are wanted. Ask again soon.
too-many-sockets = One address may have { $most } tables open at once.
too-many-at-once = Too many requests from this address: the limit is { $most } at once. Try again in a moment.
too-many-alike = Too many requests like this from this address. Try again in a moment.
quota-players = Too many new players from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-tables = Too many new tables from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-links = Too many wrong links from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-player-codes = Too many wrong recovery or transfer codes from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-join-codes = Too many wrong join codes from this address: the limit is { $most } in { $minutes } min. Check yours and try again: a code that has worked here still works.
quota-more-join-codes = Too many further wrong join codes from this address: the limit is { $most } in { $minutes } min. Scan the QR code, or try again later.
quota-passphrases = Too many wrong passphrases from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-qr-codes = Too many QR codes from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-history = Too many requests for history from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-odds = Too many requests for odds from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-all-join-codes = Too many wrong join codes on this server: the limit is { $most } in { $minutes } min. Check yours and try again, or scan the QR code.
quota-all-passphrases = Too many wrong passphrases on this server: the limit is { $most } in { $minutes } min. Try again later.
