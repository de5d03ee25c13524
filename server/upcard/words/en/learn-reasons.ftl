### Why the chart makes a move, in a line that a learner can remember. It follows the move's name.
### $total is the player's total. $dealer is the dealer's card (2 to 10, or A for an ace), and $busts
### how often in 100 the dealer goes over 21 from that card.

## Hard hands: no ace counts as 11

learn-why-hit-safe = No card can bust { $total }, so another can only help.
learn-why-stand-high = From 17 up, most cards would bust you.
learn-why-stand-weak-dealer = A 2 to 6 is weak: this dealer busts { $busts }% of the time, so let them take the risk.
learn-why-hit-strong-dealer = A 7 to ace is strong: this dealer busts only { $busts }% of the time, so { $total } must improve.
learn-why-hit-dealer-not-weak = Few cards bust { $total }, and a dealer's { $dealer } is not quite weak enough to wait for.
learn-why-stand-narrowly = Both moves usually lose here, and standing loses a little less.
learn-why-double-ahead = One card often turns { $total } into 20 or 21, and you start ahead of the dealer.
learn-why-double-weak-dealer = { $total } is a good start, and this dealer busts { $busts }% of the time.
learn-why-hit-not-double = { $total } is not far enough ahead of this dealer to double, and a hit lets you draw again.
learn-why-no-peek = The dealer may still make blackjack here, and would take a second bet too.
learn-why-surrender = Played out, { $total } loses more than half your bet on average against this dealer.

## Soft hands: an ace counts as 11, and drops to 1 if need be

learn-why-soft-hit = Soft { $total } wins only if the dealer busts, and one card cannot bust it: the ace can count as 1.
learn-why-soft-outgunned = This dealer usually matches or beats { $total }, and one card cannot bust a soft hand.
learn-why-soft-stand = Soft { $total } is good enough here: another card would more often spoil it.
learn-why-soft-double = One card cannot bust a soft hand, and this dealer busts { $busts }% of the time.

## Pairs. $pair is the number on each card.

learn-why-split-aces = Each ace starts a hand at 11. Together they make only 12.
learn-why-split-eights = 16 is the worst total, and two hands that start from 8 do better.
learn-why-split-weak-dealer = This dealer busts { $busts }% of the time, so play two hands against them.
learn-why-split-better-apart = Against this dealer, two hands that start from { $pair } do better than one { $total }.
learn-why-keep-twenty = 20 nearly always wins, so never break it up.
learn-why-keep-stand = Against this dealer, { $total } as it stands does better than two hands that start from { $pair }.
learn-why-keep-hit = Against this dealer, a split would put a second bet on a poor start. Draw to { $total }.
learn-why-keep-double = Together they make { $total }, a good start against a dealer who busts { $busts }% of the time.
learn-why-fives-double = Never split fives: they make 10, which starts ahead of this dealer.
learn-why-fives-hit = Never split fives: they make 10, which no card can bust.

## With three cards, when the chart's first move is no longer allowed

learn-why-no-double-hit = With three cards you cannot double, but { $total } still needs a card.
learn-why-no-double-stand = With three cards you cannot double, and soft { $total } is good enough to keep.
learn-why-no-surrender-hit = With three cards you cannot surrender, so play { $total } as usual against a strong dealer: draw.
learn-why-no-surrender-stand = With three cards you cannot surrender, and too many cards would bust { $total }.

learn-why-insurance = Insurance pays only if over a third of the cards count ten, and in a full shoe fewer do.

## Where the dealer has played first. Here $dealer is the dealer's total.

learn-why-open-hit = { $total } loses to the dealer's { $dealer } unless you draw.
learn-why-open-stand = { $total } already beats the dealer's { $dealer }.
learn-why-open-level-hit = You are level, and one card cannot bust you: drawing on wins more often than it loses.
learn-why-open-level-stand = You are level, and drawing on does no better than the tie.

## Where there is no dealer

learn-why-solo-hit = From { $total }, drawing on makes 21 more often than it busts.
learn-why-solo-stand = From { $total }, drawing on busts at least as often as it makes 21.

## For a card counter. $index is a true count, and may be negative.

learn-why-index-stand = Stand from a true count of { $index } up: more tens to come mean more busts. Below that, hit.
learn-why-index-double = Double from a true count of { $index } up, when your one card is likelier to be high. Below that, hit.
learn-why-index-surrender = Surrender from a true count of { $index } up, when tens bust you and help the dealer. Below that, hit.
learn-why-index-split = Split tens from a true count of { $index } up, when this dealer busts more often. Below that, stand.
learn-why-index-insure = Insure only from a true count of { $index } up, when over a third of the cards to come are tens.
