### Past rounds, their replay, and the check that a shoe (the cards being dealt from) was fair.

history-title = History
history-about = Your browser helps to shuffle. Once those cards are used up, it checks that nobody arranged them and, in blackjack, that every hand was paid by the rules.
history-json = Download JSON
history-csv = Download CSV
history-empty = No round has been played yet.
history-earlier = Earlier rounds
history-more = { $count } more
history-void = Void
history-forgotten = Forgotten player
history-usual-deck = The usual 52 cards.
# A pledge is a browser's promise of its part in the shuffle.
history-unopened = Contributions left out of these shuffles: { $count }. That happens when someone misses a deal.
history-sealed = { $cards ->
    [one] After round { $round }, { $percent } of the cards are left. The check comes with the next shuffle, about { $cards } card on.
   *[other] After round { $round }, { $percent } of the cards are left. The check comes with the next shuffle, about { $cards } cards on.
}

## The check of a shoe

# Read out before one of the next four.
shoe-mark = History. The deal:
check-verified = Verified
check-consistent = Consistent, but without your contribution
check-sealed = Not revealed yet
check-mismatch = Does not match
shoe-alarm = The shoe from round { $round } does not match what the server promised.

## The replay

replay-label = Replay
replay-round = Replay round { $round }
# One step back.
replay-back = Back
replay-next = Next
replay-play = Play
replay-pause = Pause
replay-link = Link
replay-link-label = Link to watch it
# Back to the game that is going on.
replay-live = Live
replay-done = Done
replay-step = Round { $round }, { $step }/{ $steps }.
replay-end = The end.
replay-cards = A card for everyone
replay-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
replay-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
replay-closed = It is your turn, so the replay was closed.
replay-hurry = The live table is about to deal. Press Live to join in.

## Statistics

stats-title = My statistics
stats-none = You have not played here this evening.
stats-line = { $title }: now { $last }, low { $low }, high { $high }
stats-gain = Chips won or lost
stats-lead = Wins less losses
stats-extremes = Best round { $best }, worst { $worst }.
