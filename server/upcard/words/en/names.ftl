### What the server calls games, tables, players and hands. Every page has these from its first paint.
### Tables are stored with these keys and their arguments, so they must stay.

game-classic = Classic blackjack
game-vegas = Vegas blackjack
# After the casinos of downtown Las Vegas.
game-downtown = Downtown blackjack
game-european = European blackjack
game-party = Party blackjack
# The dealer's cards are open to view.
game-open = Open blackjack
game-solo = Solo 21
game-showdown = Poker showdown
# A game whose rules the host has changed.
game-with-house-rules = { $game }, house rules

# A table that its host has not named.
table-of-host = { $host }'s table
# A player who was banned, or asked to be forgotten.
name-someone = Someone
# The second bot of one name, and so on. Keep the space and these brackets: the page finds the number by them.
name-numbered = { $name } ({ $number })

## Bots, by how they play: by the chart, by counting cards, like the dealer, or by the exact odds.

bot-basic = Basic bot
bot-counter = Counter bot
bot-dealer = Dealer bot
bot-exact = Exact bot

## Poker hands

poker-high-card = High card
poker-one-pair = One pair
poker-two-pair = Two pair
poker-three-of-a-kind = Three of a kind
poker-straight = Straight
poker-flush = Flush
poker-full-house = Full house
poker-four-of-a-kind = Four of a kind
poker-straight-flush = Straight flush
poker-royal-flush = Royal flush

## A move as it is named inside a sentence, as in "The chart says hit."

move-hit = hit
move-stand = stand
move-double = double
move-split = split
move-surrender = surrender
move-insure = insure
# To take no insurance.
move-decline = decline

## The same as an order, on a button or at the start of a hint.

action-hit = Hit
action-stand = Stand
action-double = Double
action-split = Split
action-surrender = Surrender
action-insure = Insure
action-decline = No insurance
