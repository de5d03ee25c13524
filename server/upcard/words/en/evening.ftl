### An evening's result. An evening is a run of rounds with a winner, and a season is all the evenings
### at one table. $gain is chips with a sign, such as +150.

finale-label = The evening's result
finale-rematch = Rematch
finale-nobody = Nobody played, so this evening has no result.
finale-offline = The table cannot be reached just now.
evening-occasion = { $rounds ->
    [one] Evening { $number } · { $rounds } round · { $date }
   *[other] Evening { $number } · { $rounds } rounds · { $date }
}
winner-alone = { $name } played alone
winner-one = { $name } wins
winner-all = Everyone ties
winner-few = { $names } share the win
winner-many = { $count } players share the win
podium-label = Podium
won-and-lost = won { $wins }, lost { $losses }
margin-ahead = { $count ->
    [one] { $count } hand ahead
   *[other] { $count } hands ahead
}
margin-behind = { $count ->
    [one] { $count } hand behind
   *[other] { $count } hands behind
}
# As many hands won as lost.
margin-even = even
column-won-lost = Won–lost
# Hands won, less hands lost.
column-ahead = Ahead
download-results = Download results

## What a place in a knock-out goes by, beside a name or on the podium

# How far someone came.
column-reached = Reached
placed-in-final = { $chips ->
    [one] Final, { $chips } chip
   *[other] Final, { $chips } chips
}
# Stage 0 is for someone who came after the start, and never got in.
placed-by-stage = { $stage ->
    [0] Came late, { $gain }
   *[other] Stage { $stage }, { $gain }
}

## Teams, which are ranked by the average of their members' places

teams-heading = Teams
column-team = Team
column-members = Players
column-mean-place = Average place
team-winners = { $count ->
    [one] Best team: { $teams }
   *[other] Best teams: { $teams }
}
team-placed = { $place }. { $team }, average place { $mean }

## The reader's own result. $place is an ordinal, such as 2nd. $company is joint if they share it,
## and alone if nobody else played.

mine-chips = { $company ->
    [alone] You finished with { $gain }
    [joint] You came joint { $place } of { $count }, with { $gain }
   *[other] You came { $place } of { $count }, with { $gain }
}
mine-even = { $company ->
    [alone] You finished, breaking even
    [joint] You came joint { $place } of { $count }, breaking even
   *[other] You came { $place } of { $count }, breaking even
}
mine-final = { $company ->
    [joint] You came joint { $place } of { $count }, with { $chips } in the final
   *[other] You came { $place } of { $count }, with { $chips } in the final
}
mine-stage = { $company ->
    [joint] You came joint { $place } of { $count }, and reached stage { $stage }
   *[other] You came { $place } of { $count }, and reached stage { $stage }
}
mine-late = { $company ->
    [joint] You joined after the start, and came joint { $place } of { $count }
   *[other] You joined after the start, and came { $place } of { $count }
}
# $won and $lost are the next two.
mine-hands = { $company ->
    [alone] You finished, winning { $won } and losing { $lost }
    [joint] You came joint { $place } of { $count }, winning { $won } and losing { $lost }
   *[other] You came { $place } of { $count }, winning { $won } and losing { $lost }
}
hands-won = { $count ->
    [0] no hands
    [one] { $count } hand
   *[other] { $count } hands
}
hands-lost = { $count ->
    [0] none
   *[other] { $count }
}

## Awards, and the feat under each

awards-label = Awards
award-biggest_win = Biggest win
feat-biggest-win = { $gain } in one round
award-best_comeback = Best comeback
feat-comeback = from { $depth } down
award-most_blackjacks = Most blackjacks
award-longest_streak = Longest streak
awarded-to = { $award }: { $names }, { $feat }

## The chart of the evening

trail-chips = { $rounds ->
    [one] Chips won and lost over { $rounds } round
   *[other] Chips won and lost over { $rounds } rounds
}
trail-hands = { $rounds ->
    [one] Wins less losses over { $rounds } round
   *[other] Wins less losses over { $rounds } rounds
}
# Read out after a name.
trail-line = : low { $low }, high { $high }, ended on { $last }

## The season

season-heading = The season
season-show = Show the season
season-evenings = Evenings
season-points = Points
season-rule = An evening gives a point for playing, and one for each person placed lower.
past-evenings = Past evenings
past-earlier = Earlier evenings
past-none = No evening has ended here yet. Each result will add to a season.

## Passing a result on

share-title = Share the result
share-send = Send…
share-save = Save picture
share-copy = Copy text
share-picture = The podium and the standings
share-text = As text
