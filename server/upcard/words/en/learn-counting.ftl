### The trainer's counting drills. A $count, $answer, $running or $tag comes with its sign, as in +3.
### The running count is the sum over the cards seen. The true count is that for each deck that is left.

count-not-whole = Give a whole number, such as 3 or -2.
count-right = The count was { $count }.
count-wrong = The count was { $count }, not { $answer }.
count-excused = You were called away, so this is not held against you.
# Buttons that turn cards face up.
run-turn-first = Turn the first card
run-turn = Turn

## Cards that flash by

running-title = Running count
running-note = Add up the cards as they go by
running-level = { $form ->
    [pairs] Pairs, { $pace } cards a minute
    [rounds] Whole rounds, { $pace } cards a minute
   *[singles] Single cards, { $pace } a minute
}
# Only read out.
running-spoken = Keep the running count. Start flashes the cards in silence. At your own speed, each is read out.
running-start = Start
running-by-hand = At my own speed
running-broken-off = Stopped while you were away.
running-again = Go on

## Finding where a count went wrong

slip-missed = One slip would explain it: missing a card that counts { $tag }.
slip-flipped = One slip would explain it: the wrong sign for a card that counts { $tag }.
steps-offer = Step through
steps-line = Card { $number } of { $of }. Count so far: { $count }.
# Only read out.
steps-card = { $card } counts { $tag }.
steps-missed = Missing this card would give your answer.
steps-flipped = The wrong sign for this card would give your answer.
steps-back = Back
steps-forward = Forward
steps-done = Done

## A deck against the clock

countdown-title = Count down a deck
countdown-note = Against the clock
countdown-best = Best: { NUMBER($seconds, minimumFractionDigits: 1) } s
countdown-lesson = Turn the cards as fast as you can count them. The clock starts at the first, and only a right count sets your best.
countdown-held-back = { $count ->
    [one] A whole deck always counts 0, so { $count } card is held back. Your time is scaled up to all 52.
   *[other] A whole deck always counts 0, so { $count } cards are held back. Your time is scaled up to all 52.
}
countdown-time = That is { NUMBER($seconds, minimumFractionDigits: 1) } s for a whole deck.
countdown-new-best = It is your best yet!
countdown-best-stands = Your best is { NUMBER($seconds, minimumFractionDigits: 1) } s.
countdown-once-more = After a miss, a best takes two right counts in a row.

## The true count. The tray holds the cards that were played since the shuffle.

tray-title = True count
tray-note = Judge the decks left, and bet
tray-lesson-title = The true count
tray-lesson-judge = Played cards go into a tray. Judge them to the nearest half deck, and take that from the whole shoe for the decks left.
tray-lesson-divide = Divide the running count by the decks left, and round down. So +7 with 2 decks left is +3, and −7 is −4.
tray-running = Running count: { $count }
tray-shoe = { $decks ->
    [one] The shoe has { $decks } deck.
   *[other] The shoe has { $decks } decks.
}
tray-marks = Each mark is one deck.
# Only read out, in place of the picture.
tray-spoken = { $cards ->
    [one] The tray holds { $cards } played card, at 52 to a deck.
   *[other] The tray holds { $cards } played cards, at 52 to a deck.
}
tray-question = True count, rounded down?
tray-right = { $count } is a fair true count.
tray-wrong = The true count is { $count }, not { $answer }.
tray-decks = Decks played: about { $gone }. Decks left: { $left }.
tray-division = Dividing { $running } by { $left } gives { $count }.
tray-rounding = Dividing { $running } by { $left } gives { $quotient }, which rounds down to { $count }.

## The bet, as a number of times the table's smallest bet

ramp-lesson-title = The bet
ramp-lesson = The higher the true count, the more a counter bets.
ramp-count = True count
ramp-bet = Times the smallest bet
ramp-row = { $end ->
    [low] { $count } or less
    [high] { $count } or more
   *[between] { $count }
}
ramp-question = At { $count }, how many smallest bets?
ramp-answer = { $bet ->
    [1] At { $count }, make the smallest bet.
   *[other] At { $count }, bet { $bet } times the smallest.
}
