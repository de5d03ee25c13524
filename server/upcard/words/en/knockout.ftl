### A knock-out tournament. It is played in stages, each of a few rounds, and the last is the final.

topic-knockout = The knock-out
knockout-rule-stages = Every { $rounds } rounds, the half with the most chips go through, and the most chips in the final wins.
knockout-rule-bets = Bets are secret until the cards come, and the smallest bet rises each round.
knockout-rule-comeback = If you are out, play on: until the final, the best of those who are out comes back in.
# $pays is a ratio, such as 3:2.
rules-bets-knockout = Each stage starts everyone on { $stack } chips. Bet up to all that you have. Without a bet you are in for the smallest, and if you leave or sit out you lose it. A win pays 1:1 and a blackjack { $pays }.
rules-places-knockout = Finalists are placed by their chips. Everyone else is placed by the last stage that they were in, and then by what they won in the whole evening.

## Before the dealer's last cards in a deciding round. Each line is one of the first three, and then one of the last two.

# $totals is a list, such as "20, 21 or blackjack" or "17 to 19 or 21".
outlook-busts = Dealer busts:
outlook-gets = Dealer gets { $totals }:
outlook-busts-or = Dealer busts or gets { $totals }:
outlook-run = { $from } to { $to }
outlook-blackjack = blackjack
# The last in a list of names.
outlook-others = { $count } more
outlook-win = { $count ->
    [one] { $names } wins
   *[other] { $names } share the win
}
outlook-me = you go through
outlook-not-me = you do not go through
outlook-cut = { $count ->
    [0] nobody else goes through
    [one] { $names } goes through
   *[other] { $names } go through
}
## A strip on the phone, of about 36 letters. $prize is what the player races for: to be above the
## line at the next cut, the lead in the final, or the one comeback for those who are out.

race-ahead = { $prize ->
    [lead] You lead by { $chips }
    [comeback] Out, but { $chips } clear for the comeback
   *[line] You are { $chips } above the line
}
race-behind = { $prize ->
    [lead] You are { $chips } behind the leader
    [comeback] Out, and { $chips } from coming back
   *[line] You are { $chips } below the line
}
race-level = { $prize ->
    [lead] All level: the most chips wins
    [comeback] Out: the most chips comes back
   *[line] As things stand, you go through
}
race-shared = You share the lead
race-closing = The stage is over
race-for-places = Out of the running: play for your place

## Secret bets. A button has room for two lines of about 12 letters.

sealed-smallest = Smallest: { $chips }
sealed-half = Half: { $chips }
sealed-all = All in: { $chips }
# The bet that would be enough if it wins, and the others' chips stay as they are.
sealed-line = { $prize ->
    [lead] Take the lead: { $chips }
    [comeback] Come back: { $chips }
   *[line] Pass the line: { $chips }
}
sealed-another = Another amount
sealed-is-in = Your secret bet is { $chips }.
sealed-default = If you choose nothing, you bet { $chips }.
sealed-forfeit = Sitting out costs you { $chips } this round.
broke-in-stage = You get fresh chips at the next stage.
broke-in-final = Stay to see who wins.

## In large letters, after a cut

# With none, the player was not in the last stage, and is not in the next.
cut-headline = { $cut ->
    [through] You are through!
    [back] You are back in!
    [out] You are out
   *[none] Not in this stage
}
cut-to-stage = On to stage { $number } of { $of }, with fresh chips.
cut-to-final = On to the final. The most chips wins.
cut-come-back = Play on, with fresh chips: the best of those who are out comes back in.
cut-play-on = Play on, with fresh chips: what you win still counts for your place.
