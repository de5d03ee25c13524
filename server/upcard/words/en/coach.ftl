### The coach: its hints, its review of a round, the strategy chart and card counting.
### $move, $best and $chart are moves as names.ftl has them.

coach-hint = Hint
coach-review = Review
coach-watching = The coach is watching.
# Read out before the button of the best move.
coach-recommended = Recommended:
coach-no-choice = There is nothing to decide in this game.
coach-take-seat = Take a seat, and the coach will advise you.
coach-wait = The coach gives a hint when it is your turn.
coach-bars = Average gain for each chip bet.
coach-bust-chance = A hit busts { $percent } of the time.

## One line on a phone: a move or a review-… in bold, a colon, and then a brief-….
## $gist is from hints.ftl.

brief-hint = { $gist }.
brief-thumb = a rule of thumb. { $gist }
brief-estimate = an estimate, as the shoe is short.
brief-chart = Chart: { $chart }.
brief-these-cards = best for these very cards. The chart says { $chart }.
review-none = No review
brief-nothing = this round had nothing to grade.
review-not-graded = Not graded
brief-not-graded = { $why ->
    [short_shoe] the shoe was running out.
    [fault] the server had a fault.
   *[busy] the server was busy.
}
review-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
brief-better = { $best } was better than { $move }.
brief-share = { $graded } of { $count } graded.
review-partly = Partly graded
brief-partly = no mistake in { $graded } of { $count } decisions.
review-no-mistake = No mistake
brief-by-chart = the chart says { $move }; here { $best } was best.
brief-by-hint = you followed the hint.
review-best = Best play
brief-best = you chose right throughout.

## The review of one decision. $price is one of the first two.

price-share = { $percent } of a bet
price-chips = { $chips ->
    [one] { $chips } chip
   *[other] { $chips } chips
}
grade-best = With { $cards } you chose { $move }, the best play.
grade-chart = With { $cards } you chose { $move }, as the chart says: no mistake. With these very cards, { $best } was better by { $price }.
grade-hint = With { $cards } you chose { $move }, as the hint said: no mistake. Cards that came out after it made { $best } better by { $price }.
grade-mistake = With { $cards } you chose { $move }, and { $best } was best. That costs { $price } on average.
review-ungraded = { $why ->
    [short_shoe] With { $cards } you chose { $move }. That is not graded, as the shoe was running out.
    [fault] With { $cards } you chose { $move }. That is not graded, as the server had a fault.
   *[busy] With { $cards } you chose { $move }. That is not graded, as the server was busy.
}
review-estimate = { $why ->
    [short_shoe] This is an estimate, as the shoe was running out.
    [fault] This is an estimate, as the server had a fault.
   *[busy] This is an estimate, as the server was busy.
}
review-chart = The chart says { $chart }.
review-nothing = This round had no decision that the coach can grade.
# Has the trainer, which the lobby's Practise opens, ask this hand.
drill-add = Add to my drill
drill-added = Added. It is under Practise, in the lobby
accuracy-day = Decisions reviewed
accuracy-graded = Graded
# Correct.
accuracy-right = Right
accuracy-unaided = Moves made with a hint are not counted.
accuracy-share = { $graded } of { $count }

## The strategy chart

chart-title = Strategy chart
chart-working = Working it out…
chart-none = This game has no strategy chart.
chart-hand = Your hand
# The one column of a game with no dealer.
chart-play = Play
# $code is letters in the cells, such as Dh.
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] soft { $label }
    [pair] pair { $label }
   *[hard] hard { $label }
}

## Counting cards. The true count is the running count for each deck that is left.

hilo-running = Running { $count }
hilo-true = True { $count }
hilo-decks-left = { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) } decks left
hilo-new-shoe = New shoe
hilo-waiting = Counting…
hilo-off = No count: the host has turned the coach off.
quiz-start = Count from 0
quiz-keep = Keep the count
quiz-restart = Now from 0
quiz-ask = Count?
quiz-field = Running count?
quiz-less = One less
quiz-more = One more
quiz-check = Check
quiz-right = Right: { $count }
quiz-wrong = No, it is { $count }
quiz-score = { $right } of { $count } right
lesson-title = Counting with Hi-Lo
lesson-start = Counting tells you when the cards to come favour you. Start from 0 at each shuffle, and add up every card that you see, in any hand.
lesson-card = Card
# What a card adds to the count.
lesson-counts = Counts
lesson-carry = So { $cards } make +1. Carry this running count from round to round. The dealer's hole card counts once it is turned.
lesson-true-count = Divide it by the decks left for the true count. From about +2, the tens and aces to come favour you, and a counter bets more.
lesson-done = Got it
