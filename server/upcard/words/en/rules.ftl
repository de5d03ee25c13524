### The sheet of rules. A key that starts with topic is a heading.

topic-in-short = How to play
# Five lines, each shown apart, for someone who has never played.
rules-in-short =
    Get closer to 21 than the dealer, without going over.
    Pictures count 10, and an ace 1 or 11.
    Hit to take a card. Stand to stop.
    Go over 21, and you lose.
    The dealer goes last, and takes cards until 17 or more.
rules-in-short-open =
    Get closer to 21 than the dealer, without going over.
    Pictures count 10, and an ace 1 or 11.
    The dealer goes first, and takes cards until 17 or more.
    Hit to take a card. Stand to stop.
    Go over 21, and you lose.
# Heads all the rules that follow those lines.
rules-fine-print = The fine print

topic-aim = The aim
rules-aim-solo = Reach exactly 21. There is no dealer. Number cards count their number, pictures 10, and an ace always 11.
rules-aim-poker = Everyone gets five cards, and so does the dealer. There is no draw: your poker hand beats the dealer's, ties with it or loses to it.

topic-turn = Your turn
rules-turn = Players act in seat order. Over 21 you bust and lose at once, even if the dealer busts later.
rules-turn-open = Players act in seat order. Over 21 you bust and lose at once.
rules-turn-party = Everyone plays at once, at their own speed. Over 21 you bust and lose at once, even if the dealer busts later.
rules-turn-solo = Players act in seat order. Hit to take a card, or stand to stop.

topic-dealer = The dealer
rules-dealer-peeks = { $soft17 ->
    [hit] The dealer peeks for blackjack under an ace or a ten. After the last player, the dealer turns the hole card and draws to 17, hitting a soft 17.
   *[stand] The dealer peeks for blackjack under an ace or a ten. After the last player, the dealer turns the hole card and draws to 17, standing on a soft 17.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] There is no hole card. After the last player, the dealer draws to 17, hitting a soft 17. A dealer's blackjack takes doubles and splits too.
   *[stand] There is no hole card. After the last player, the dealer draws to 17, standing on a soft 17. A dealer's blackjack takes doubles and splits too.
}
rules-dealer-open = { $soft17 ->
    [hit] The dealer plays first, with every card face up, and draws to 17, hitting a soft 17. If the dealer busts, everyone wins at once.
   *[stand] The dealer plays first, with every card face up, and draws to 17, standing on a soft 17. If the dealer busts, everyone wins at once.
}

topic-winning = Who wins
rules-winning = The higher total wins, and equal totals push. An ace and a ten as your first two cards are a blackjack, which beats any other 21.
topic-result = The result
rules-result-solo = Exactly 21 is a blackjack and counts as a win. Over 21 is a bust and counts as a loss. Standing is a push.
topic-hands = The hands
rules-hands-poker = From best to worst: royal flush, straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, one pair, high card.
topic-ties = Ties
rules-ties-poker = Between hands of one kind the higher cards win, and then the kickers. An ace is high, except in the straight from ace to five. Suits never break a tie.

topic-bets = Bets
# $pays is a ratio, such as 3:2.
rules-bets = Bet from { $least } to { $most } chips. A win pays 1:1 and a blackjack { $pays }. You start with { $stack }, and may take a fresh stack when you run out.

topic-double = Double
rules-no-double = There is no doubling.
# $split says whether one may double after a split, where there is splitting.
rules-double-any = { $split ->
    [yes] Double your bet and take exactly one card, on any two cards, also after a split.
    [no] Double your bet and take exactly one card, on any two cards, but not after a split.
   *[none] Double your bet and take exactly one card, on any two cards.
}
rules-double-9-11 = { $split ->
    [yes] Double your bet and take exactly one card, on a hard 9, 10 or 11, also after a split.
    [no] Double your bet and take exactly one card, on a hard 9, 10 or 11, but not after a split.
   *[none] Double your bet and take exactly one card, on a hard 9, 10 or 11.
}
rules-double-10-11 = { $split ->
    [yes] Double your bet and take exactly one card, on a hard 10 or 11, also after a split.
    [no] Double your bet and take exactly one card, on a hard 10 or 11, but not after a split.
   *[none] Double your bet and take exactly one card, on a hard 10 or 11.
}

topic-split = Split
rules-no-split = There is no splitting.
rules-split = Split two cards of equal value, with a bet on each, into at most { $hands } hands.
rules-aces-draw = { $again ->
    [yes] Split aces may draw, and may be split again.
   *[no] Split aces may draw, and may not be split again.
}
rules-aces-one-card = { $again ->
    [yes] Split aces get one card each, and may be split again.
   *[no] Split aces get one card each, and may not be split again.
}
rules-split-21 = 21 on a split hand is no blackjack.

topic-surrender = Surrender
rules-no-surrender = There is no surrender.
rules-surrender = As your first decision, give up the hand and get half your bet back.
rules-surrender-late = A dealer's blackjack still takes it all.

topic-insurance = Insurance
rules-no-insurance = There is no insurance.
rules-insurance = When the dealer shows an ace, half your bet buys insurance, which pays 2:1 if the dealer has blackjack, and is lost if not.
rules-even-money = On a blackjack of your own it is even money: you win your bet either way.

topic-cards = The cards
rules-fresh-shoe = { $decks ->
    [one] One deck, shuffled before every round.
   *[other] { $decks } decks, shuffled before every round.
}
rules-shoe = { $decks ->
    [one] One deck, shuffled once { $percent }% of the cards have been dealt.
   *[other] { $decks } decks, shuffled once { $percent }% of the cards have been dealt.
}
rules-party-shoe = { $decks } decks for every 30 players, shuffled before every round.
rules-lanes = Your cards are set aside for you, so it makes no difference who is quickest, and nobody can take your card.

topic-clock = The clock
rules-countdown = The deal comes when everyone is ready, or { $seconds } seconds after the first player is.
rules-no-clock = Decisions have no clock.
rules-turn-clock = { $then ->
    [stand] A decision has { $seconds } seconds, and then the hand stands.
   *[other] A decision has { $seconds } seconds, and then it is made for you.
}
rules-round-clock = { $then ->
    [stand] Everyone has { $seconds } seconds to play, or { $grace } after their last move if that is later, and then your hands stand.
   *[other] Everyone has { $seconds } seconds to play, or { $grace } after their last move if that is later, and then it is made for you.
}
rules-last-call = With more than { $players } players, once nine in ten have answered, the rest have { $seconds } seconds.
rules-sitting-out = Two time-outs or missed deals in a row sit you out.
