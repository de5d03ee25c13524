### The trainer's page. "The chart" is the table of the best move for every hand.
### $action is a button's label, such as Hit. Name the buttons as action-hit and the others do.

learn-title = Learn blackjack
# The link back to the first page.
learn-lobby = Back to the lobby
learn-pitch = A few hands a day, until you play every one perfectly. Then learn to count cards.
learn-loading = Getting the cards ready…
learn-retrying = The hands for these rules cannot be fetched yet. Trying again…
learn-today = Today's ten minutes
# $time is minutes and seconds.
learn-time-left = { $time } left
learn-done-today = Done for today. Go on if you like
learn-one-drill = Choose a drill
learn-my-chart = My progress
# A test for someone who needs no lessons.
learn-test-out = Know the chart already? Test out
learn-step = Step { $step } of { $steps }: { $title }
learn-mistakes-wait = { $count ->
    [one] A hand from your table comes first.
   *[other] { $count } hands from your tables come first.
}
# $cost is a number, and stands large on a line of its own.
learn-figure = Against perfect play, you give away { $cost } chips for each 100 bet.
learn-assumed = It is an estimate until you have tried more hands.
learn-kept = { $state ->
    [browser] Progress is kept in this browser only.
    [offline] Progress will be saved when you are back online.
    [saving] Saving your progress…
   *[saved] Progress is saved with your name.
}
learn-choose-name = Choose a name

## The rules to learn

learn-rules = Rules to learn
learn-rules-are = Rules: { $game }
learn-rules-carry = What you have learnt carries over wherever the move is the same.

## Drills

learn-leave = Leave the drill
# Read out for the buttons under a question.
learn-answers = Your answer
learn-next = Next
learn-got-it = Got it
learn-strategy = Strategy
learn-hands-learnt = { $learnt } of { $total } hands learnt
# Moves that a card counter makes against the chart.
learn-deviations = Deviations
learn-deviations-later = Moves that change with the count. Learn the chart first
learn-plays-learnt = { $learnt } of { $total } plays learnt
learn-test = Testing out
learn-hands-left = { $count } to go

## A hand. $total is a number, or soft-total.

learn-your-move = You have { $total }. Your move?
learn-from-table = From your table: { $game }.
learn-count-is = The true count is { $count }.
# These three are read out.
learn-you-hold = You have { $total }: { $cards }.
learn-dealer-shows = The dealer shows { $cards }.
learn-which-move = Your move?
# Correct. $hand is chart-row, and $dealer the dealer's card or total.
learn-right = Right: { $action }.
learn-right-against = Right: { $action }, with { $hand } against { $dealer }.
learn-wrong = No, the right move is { $action }.
learn-costs = { $action } costs { $cost ->
    [one] { $cost } chip
   *[other] { $cost } chips
} for each 100 bet.
learn-costs-little = { $action } costs under { $cost } chips for each 100 bet.

## Summaries

learn-day-done = That was your ten minutes
learn-figure-before = On your last day it was { $cost }.
learn-day-questions = { $count ->
    [one] You answered { $count } question today.
   *[other] You answered { $count } questions today.
}
learn-chart-so-far = You have learnt { $learnt } of the chart's { $total } hands.
learn-come-back = Come back tomorrow for more.
learn-test-passed = You know the chart
learn-test-over = The test is over
learn-test-score = You got { $right } of { $count } right.
learn-test-missed = Your ten minutes a day will bring back what you missed.

## My progress

learn-mastery = { $mastery ->
    [learnt] learnt
    [learning] learning
    [missed] missed
   *[unseen] not yet asked
}
learn-show-all = Show the moves that I have not met
learn-by-day = { $figure ->
    [pace] Cards counted in a minute, by day
   *[cost] Chips given away, by day
}
learn-line = From { $first } on { $since }, to { $last } now.
learn-no-line = { $last } so far. The line starts with your second day.
learn-lessons = Lessons
learn-step-done = { $title } (done)

## Lessons. Each has a title, an idea and a rule, and must fit a small phone.

learn-lesson-basics = Hit or stand
learn-idea-basics = Get closer to 21 than the dealer. Going over is a bust, and you lose. J, Q and K count 10.
learn-rule-basics = Hit takes another card, and Stand keeps what you have. Would one more card be likely to bust you? The other buttons come later.
learn-lesson-stiff = 12 to 16
learn-idea-stiff = These totals seldom win, and one more card can bust them. So look at the dealer's card. The dealer must draw until 17, and can bust too.
learn-rule-stiff = A 2 to 6 is weak: mostly stand, and let the dealer take the risk. A 7 or higher, or an ace, is strong: you need a better hand.
learn-lesson-doubles = Doubling
learn-idea-doubles = With your first two cards you may Double: you bet as much again, and get exactly one more card.
learn-rule-doubles = Do it when one card is likely to put you ahead. Cards that count 10 are the most common, so think of 9, 10 and 11 against a weaker card.
learn-lesson-surrender = Surrender
learn-idea-surrender = As your first move you may Surrender: you give up the hand, and get half of your bet back.
learn-rule-surrender = It pays only with the very worst totals, around 16, against the dealer's strongest cards.
learn-lesson-soft = Hands with an ace
learn-idea-soft = An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft: an ace and a 6 are soft 17. Any other hand is hard.
learn-rule-soft = One card cannot bust a soft hand, so be bolder. Draw to totals on which you would otherwise stand, and think of doubling against a weak dealer.
learn-lesson-pairs = Pairs
learn-idea-pairs = You may Split two cards of the same value: you bet as much again, and each card starts a hand of its own.
learn-rule-pairs = Split to get out of a poor total, or to have more at stake against a weak dealer. Keep a good total together.
learn-lesson-insurance = Insurance
learn-idea-insurance = When the dealer shows an ace, you are offered insurance: a side bet that the hidden card counts 10. It pays 2 to 1.
learn-rule-insurance = That is a fair price only if one card in three counts 10. A deck has 16 of them in 52.
learn-lesson-open = The dealer goes first
learn-idea-open = Get closer to 21 than the dealer, without going over. Here the dealer has already played, so you know the total to beat.
learn-rule-open = Hit takes another card, and Stand keeps what you have. Only a tie needs thought.
learn-lesson-solo = Making 21
learn-idea-solo = There is no dealer here, and an ace always counts 11. Try to make exactly 21, without going over.
learn-rule-solo = Hit takes another card, and Stand keeps what you have. Draw while you are more likely to make 21 than to go over.
learn-lesson-deviations = Deviations
learn-idea-deviations = The chart is right for a full shoe. A high true count means that more tens and aces are to come, and a few close decisions change.
learn-rule-deviations = Each has a number to remember. At that true count or more, make one move. Below it, make the other.
