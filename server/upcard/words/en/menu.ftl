### The table's menu.

menu-title = Menu
menu-me = Me
# Heads the controls that only the host has.
menu-hosting = Hosting
menu-back = Back to the menu
menu-name = My name
menu-settings = Settings
menu-game = The game
menu-table = The table
menu-people = People
menu-people-and-bots = People and bots
# People whom the host has removed.
menu-removed = Removed
menu-coach = The coach
menu-device = This device
menu-grave = Cannot be undone
give-name = Give my name
# To keep one's seat, and be dealt no cards.
sit-out = Sit out
sit-in = Sit back in
leave-seat = Leave my seat
leave-table = Leave the table
leave-bet = Your bet of { $chips } will be taken back, and your seat freed.
leave-stake = { $chips ->
    [one] You have { $chips } chip on the table.
   *[other] You have { $chips } chips on the table.
}
leave-stands = Your hand will stand as it is, and its result will count.
leave-finished = Your hand will be finished for you, and its result will count.

setting-coach = Coach always on
setting-count = Show the count
setting-practice = Practise counting
setting-sound = Sound
setting-buzz = Buzz on my turn
setting-four-colour = Four-colour deck
setting-keys = Keyboard shortcuts

## Why a control cannot be used now, in a few words under it

# The notice at a press on it.
why-notice = { $control }: { $why }.
why-in-round = After this round
why-nobody-ready = Nobody is ready
why-paused = Resume first
why-not-started = Start first
last-round-ends-knockout = The tournament ends after this round, with no further cut. The places then stand as they are.
why-last-round = It is the last already
why-no-chips = This game has none
why-they-stand = They have no seat
why-no-queue = Nobody is waiting
why-watch-link = Not on a watch link
why-no-seat = You have no seat
why-you-leave = You leave after this round
why-bot-leaves = Leaves after this round
why-no-bots = None to remove

## Picking a team

team-pick = Pick a team
team-change = Change team
team-unpicked = This evening has teams.
team-members = { $count ->
    [0] nobody yet
    [one] { $count } player
   *[other] { $count } players
}

## The standings during a knock-out: the headings of two lists, and the words on the line across each

board-in = Still in
board-final = The final
board-out = Out
board-line-through = Above this line, you go through
board-line-wins = Above this line, you win
board-line-back = Above this line, you come back
