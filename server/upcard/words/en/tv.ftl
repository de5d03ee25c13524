### The table on a big screen, read from across a room.

tv-title = { $name } · Upcard TV
tv-who = Who is here
tv-result = Result
tv-how-to-join = How to join
tv-season = Season points

## The remote control

tv-press = Press any key or tap for full screen and sound
tv-sound-on = Sound on · M or OK mutes
tv-muted = Muted · M or OK for sound
tv-other-code = Press OK to enter a code

## The way in

tv-qr = QR code to join
# Three lines: this, the next, and the code. The TV's corner shows only the address and the code.
tv-scan = Scan, or go to { $address }
tv-then-code = and enter the code
tv-starts-soon = The show starts soon
tv-locked = The seats are locked
tv-local-only = Phones cannot join yet

## Before a deal

tv-empty = Waiting for players…
tv-no-players = Waiting for players
tv-with-queue = { $count ->
    [one] { $count } player, { $queued } in the queue
   *[other] { $count } players, { $queued } in the queue
}
tv-host-starts = Waiting for the host to start
tv-bet = Place your bets
# $button is the phone's.
tv-press-ready = Press “{ $button }”
tv-ready = Ready to play?
tv-ready-count = { $ready } of { $count } ready
tv-dealing-soon = Dealing soon
tv-last-round = One last round

## A round. $gain is chips with a sign, such as +150.

tv-insurance = Insurance?
# Beside the one hand that is shown large.
tv-leads = { $name } is in the lead
tv-biggest-bet = { $name } has the biggest bet
tv-waiting-for-many = Waiting for { $count } players
tv-dealer = The dealer plays
tv-void = The round is void
tv-no-winner = No winner this round
tv-winner = { $name } wins
tv-winner-gain = { $name } wins { $gain }
tv-winners = { $count } players win
tv-winners-gain = { $count } players win { $gain }

## A crowd of more than 30. The counts are of people, and stand side by side.

# The last few have only seconds left to bet or to move.
tv-last-call = Last call!
tv-count-bust = { $count } bust
tv-count-won = { $count } won
tv-count-lost = { $count } lost
# Under an emoji that so many have sent.
tv-times = × { $count }

## A knock-out. Its contenders race to be above the line at each cut, and the others for one comeback.

tv-stage = Stage { $number } of { $count }
tv-final = The final
tv-bet-in-secret = Place your secret bets
tv-before-cut = Last round of this stage
tv-smallest = Smallest bet { $chips }
# On the line, with the players who are through above it.
tv-line = { $count ->
    [one] ▲ { $count } goes through
   *[other] ▲ { $count } go through
}
tv-comeback-line = ▲ Comes back
# Beside the line: the players above it, and below it, for whom the screen has no room.
tv-more-above = ▲ { $count } more
tv-more-below = ▼ { $count } more
tv-ahead = { $chips } ahead
tv-behind = { $chips } behind
# Beside a player's chips, with room for about eight letters: a secret bet, the same turned over, and a bet of everything.
tv-sealed = Bet ?
tv-stake = Bet { $chips }
tv-all-in = All in
# Headings of lists, with room for about sixteen letters.
tv-contenders = Still in
tv-comeback = To come back
tv-cut = Who goes through
tv-to-stage = Through to stage { $number }
tv-to-final = Through to the final
tv-out = Out
tv-out-for-now = Out, but playing on
tv-back = Back in!
# The last stage that a player was in.
tv-reached = Stage { $number }
# Over the teams, each with the average of its members' places. There is room for about 22 letters.
tv-teams = Teams by average place

## The end

tv-no-result = Nobody played, so there is no result.
tv-closed = Table closed
tv-thanks = Thanks for playing.
tv-banned = This browser is banned
tv-banned-why = The operator has banned its player from this server.
tv-new-code = Ask the host for the new code.
tv-shut = This table is no longer open
