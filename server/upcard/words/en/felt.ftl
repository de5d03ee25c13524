### The table page: its header, the cards and the seats.

tab-title = { $table } · Upcard
tab-my-turn = ▶ Your turn · { $table } · Upcard
to-lobby = Upcard lobby

## One short word under each icon of the header

open-invite = Invite
open-rules = Rules
open-chat = Chat

## The felt

felt-label = Table
the-dealer = Dealer
fill-with-bots = Fill with bots
seat-number = Seat { $seat }
sit-here = Sit here
is-bot = bot
# Hands won, pushed (tied) and lost, in very little room.
score-brief = { $wins }W { $pushes }P { $losses }L
# Read out for a pile of chips.
bet-pile = Bet { $chips }
# A total in which an ace counts 11.
soft-total = soft { $total }

## Printed along an arc of the cloth

print-poker = Best five cards win
print-solo = Twenty-one
print-blackjack = Blackjack
print-pays = Blackjack pays { $win } to { $bet }
print-hits-17 = Dealer hits soft 17
print-stands-17 = Dealer stands on all 17s

## How a hand ended, on a small badge with room for five letters. Only the first and the last have more.

outcome-blackjack = Blackjack!
outcome-win = Win
# A tie.
outcome-push = Push
outcome-lose = Lose
outcome-bust = Bust!
outcome-surrender = Gave up

## On a name plate

# Has gone.
plate-left = Left
plate-leaving = Leaving
plate-offline = Offline
plate-sitting-out = Sitting out
plate-ready = Ready
plate-insured = Insured
plate-next-round = Next round

## Cards, for a screen reader

card-down = face-down card
card-named = { $suit ->
    [S] { $rank } of spades
    [H] { $rank } of hearts
    [D] { $rank } of diamonds
   *[C] { $rank } of clubs
}
card-rank = { $rank ->
    [T] 10
    [J] jack
    [Q] queen
    [K] king
    [A] ace
   *[other] { $rank }
}

## What a screen reader is told. $who is a name, the dealer or one of the next two.

speaker-you = You
speaker-hand = { $who }, hand { $hand }
told-card = { $who }: { $card }, total { $total }
told-discard = { $who }: { $card } discarded

## A party, where up to 30 play at once

crowd-see-all = See all
# Above the leaders among those who are out of a knock-out.
ladder-comeback = For the comeback
crowd-see-hands = See every hand
every-hand = Every hand
find-a-name = Find a name
nobody-found = Nobody here has that name.
crowd-leading = Leading
# $place is an ordinal, such as 2nd.
crowd-my-place = { $place } of { $count }
# $gain is chips, such as +150.
crowd-leader = { $name } leads, { $gain }
crowd-leaders = { $count } lead, { $gain }
crowd-have-bet = { $done } of { $count } have bet
crowd-deciding = { $count } still deciding
# After a round at a large party. $bust is how many hands went over 21.
crowd-in-sum = { $count ->
    [one] { $bust } bust, { $count } blackjack
   *[other] { $bust } bust, { $count } blackjacks
}
# Nearly everyone else has answered, and a few seconds are left.
last-call-to-bet = Last call! Bet now
last-call-to-move = Last call! Choose now
waiting-for = Waiting for { $names }
# First in the list of waiting-for.
waiting-for-you = you

## A spectator's choice of a player

follow-player = Follow a player
# To another player.
follow-switch = Switch
follow-stop = Stop following
follow-gone = { $name } has left. Tap another player to follow them.

## The sheet of rules, and an added game's deck

rules-new-game = The game is now { $game }.
rules-changed = The host changed the rules. See Rules.
# $topics is headings of the sheet, in lower case.
rules-changed-on = The host changed the rules ({ $topics }). See Rules.
# After a heading.
rules-changed-mark = (changed)
deck-heading = The deck
deck-size = { $count } cards
deck-notice = A deck has { $count } cards here. See Rules.
deck-without = A deck has { $count } cards, without { $missing }.
deck-with = A deck has { $count } cards, with extra { $extra }.
deck-both = A deck has { $count } cards, without { $missing }, and with extra { $extra }.

## After the table has closed, or sent someone away

farewell-heading = Goodbye
farewell-closed = The table has closed
farewell-gone = You are no longer at this table
farewell-shut = This table is no longer open to you.
farewell-last-round = Your last round: { $result }
farewell-lobby = Back to the lobby
closed-not-loaded = Its results could not be loaded. Reload to try again.
closed-no-evening = No evening was finished at this table.
closed-last-shoe = The last shoe:
