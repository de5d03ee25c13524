### The player's buttons, and the two lines above them. A button has room for about 14 letters.

dock-label = Your moves
dock-offline = The table cannot be reached just now. Your seat is kept meanwhile.
back-my-turn = Your turn: back to the table
back-dealing = Dealing soon: back to the table

## Getting a seat

join-sit = Sit down
join-sitting = Sitting down…
join-queue = Join the queue
join-unqueue = Leave the queue
join-return = Back to my seat
join-knock = Ask to come in
join-wait = Waiting for the host…
need-play-link = This link only watches. Ask the host for the link to play.
let-in-to-play = The host has let you in.
let-in-to-chat = The host has let you in. You can chat now.
# For the host, under the table's name.
count-queueing = { $count } in the queue
keep-seat = Keep my seat

## Betting

your-bet = Your bet
bet-double = Double the bet
bet-undo = Undo
# Read out for a chip that can be pressed.
bet-add = Add { $chips }
# On a chip: thousands.
thousands-brief = { $count }k
bet-range = Bet { $least } to { $most }
bet-place = Bet { $chips }
bet-again = Bet { $chips } again
bet-placed = { $chips } placed
bet-change = Change to { $chips }
bet-take-back = Take back { $chips }
bet-is-in = Your bet is in. To change it, set another amount and confirm.
bet-not-whole = A bet is a whole number of chips, such as 25.
take-stack = Take a fresh stack
deal-me-in = Deal me in
deal-me-again = Play again
start-evening = { $count ->
    [0] Start
    [one] Start with 1 player
   *[other] Start with { $count } players
}
resume-game = Resume the game

## Moves. A move may be chosen ahead of one's turn.

insure-for = Insure for { $chips }
# To insure one's own blackjack, which then wins the bet whatever the dealer has.
even-money = Even money
ahead-open = Choose my move now
ahead-offer = { $action } ahead
ahead-chosen = Will { $move } ✓
ahead-undo = Tap it again to take it back.
game-is-paused = The host has paused the game.
cannot-now = That move is not allowed on this hand.
cannot-improve = You have 21, which cannot be bettered.
cannot-surrender = You can surrender only as your first move.
cannot-draw-ace = A split ace gets one card.
cannot-after-draw = { $move ->
    [split] You can split only with two cards.
   *[double] You can double only with two cards.
}
# $chips is the whole cost of the move, which is more than the player has.
cannot-afford = { $move ->
    [split] Splitting takes a second bet of { $chips }, and you have less.
   *[double] Doubling takes a second bet of { $chips }, and you have less.
}
cannot-split-unequal = You can split only two cards of equal value.
cannot-resplit = Aces are split only once here.
cannot-split-more = You can split to at most { $hands } hands here.
cannot-double-split = There is no doubling after a split here.
cannot-double-total = You can double only on a hard { $least } to { $most } here.

## Under a move, when it is first offered: two lines of about 18 letters

caption-hit = Take another card
caption-stand = Keep what you have
caption-double = Bet { $bet } more, for one card
caption-split = Bet { $bet } more, for two hands
caption-surrender = Give up, and lose { $half }
caption-insure = Wins { $bet } if the dealer has blackjack
caption-decline = Play on, at no cost
effect-none = Your cards stay as they are
effect-draw = { $drawn ->
    [one] Take a card
   *[other] Take { $drawn } cards
}
effect-drop = { $dropped ->
    [one] Give up a card
   *[other] Give up { $dropped } cards
}
effect-swap = { $dropped ->
    [one] Give up a card, and take { $drawn }
   *[other] Give up { $dropped } cards, and take { $drawn }
}

## Playing on with the same bet

repeat-start = Keep dealing me in
repeat-stop = Stop dealing me in
repeat-stopped = Stopped dealing you in.
# On the button, in three short lines.
repeat-stop-waits = Stop is waiting for the connection
repeat-too-late = Stop came too late: that hand was already dealt. No more will be.
repeat-no-bet = Place your bet first. Then it can be repeated.
stopped-idle = Stopped dealing you in: you did nothing for { $count } rounds.
stopped-no-seat = Stopped dealing you in: you have no seat.
stopped-sitting-out = Stopped dealing you in: you are sitting out.
stopped-new-game = Stopped dealing you in: the game has changed.
stopped-time-out = Stopped dealing you in: you ran out of time.
stopped-missed = Stopped dealing you in: you missed a deal.
stopped-no-chips = Stopped dealing you in: you cannot cover your bet.
stopped-no-bet = Stopped dealing you in: you took your bet back.

## The upper line: what is happening. It has room for about 28 letters.

prompt-watching = You are watching
prompt-queued = You are number { $place } in the queue
prompt-locked = The host has locked the seats
prompt-seat-free = There is a seat for you
prompt-full = The table is full
prompt-turned-away = The host has not let you in
prompt-at-door = You are at the door
prompt-must-knock = Newcomers ask first
prompt-watch-link = You have a seat here
prompt-lapsed = You were away for a while
prompt-start = Is everyone here?
prompt-you-are-in = You are in!
prompt-bet = Place your bet
prompt-ready = Ready when you are
prompt-soon-bet = Dealing soon: bet now
prompt-soon-join = Dealing soon: join in
prompt-dealing = Dealing…
# $total is a number, or soft-total.
prompt-my-turn = Your turn: you have { $total }
prompt-my-hand = Hand { $hand }: you have { $total }
prompt-their-turn = { $name } to play
prompt-insure = An ace is up. Insurance?
prompt-insurance-open = Insurance is open
prompt-waiting = Waiting for others
prompt-players = The players decide
prompt-dealer = The dealer plays…
prompt-sitting-out = You are sitting out
prompt-broke = You are out of chips
prompt-paused-for-host = The game is paused
prompt-paused = The host has paused the game
prompt-evening-over = The evening is over

## The lower line

detail-turned-away = You can still watch.
detail-at-door = Keep this page open until the host answers.
detail-must-knock = You can watch meanwhile.
detail-locked = You can watch, or ask the host to unlock them.
detail-watch-link = This link only watches.
detail-start = No cards are dealt until you start.
detail-start-name = Waiting for { $name } to start.
detail-start-host = Waiting for the host to start.
detail-leaving = You leave your seat after this round.
detail-sitting-out = You are sitting out.
sitting-out-next = This hand is still played. You sit out from the next round.
detail-no-cards = You are dealt no cards until you sit back in.
detail-next-round = You can join the next round.
detail-too-late = The evening ends with this round.
detail-aim = Get closer to 21 than the dealer, without going over.
detail-aim-solo = Get as close to 21 as you can, without going over.
detail-insurance = A side bet that the hidden card counts 10.
detail-insured = You are insured for { $chips }.
detail-bet = Your bet is { $chips }.
detail-rebuy = A fresh stack is free.
detail-timed-out = You ran out of time.
detail-last-round = One last round!
detail-rematch = A rematch starts everyone afresh.
detail-await-name = Waiting for { $name } to start a rematch.
detail-await-host = Waiting for the host to start a rematch.

## How a round ended

verdict-blackjack = Blackjack!
verdict-win = You win!
verdict-push = Push.
verdict-lose = The dealer wins.
verdict-bust = Bust!
verdict-surrender = Surrendered.
result-void = The round is void.
result-stand = You stand on { $total }.
result-even = You break even.
result-win = You win { $chips }.
result-lose = You lose { $chips }.
result-ran-out = The cards ran out, and every stake went back.
result-dealer-blackjack = The dealer has blackjack.
result-dealer-busts = The dealer busts with { $total }.
result-both-blackjack = You both have blackjack.
result-all-bust = Every hand busts.
result-dealer-has = The dealer has { $total }.
result-bust = You bust with { $total }.
result-surrendered = You surrendered, for half your bet back.
result-pays = Blackjack pays { $ratio }!
# Two totals, or two poker hands.
result-compared = You have { $mine }, the dealer { $theirs }.
result-insurance-pays = Insurance pays { $chips }.
result-insurance-lost = Insurance of { $chips } is lost.
result-broke = You are out of chips.
