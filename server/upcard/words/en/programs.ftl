### Refusals that only a program, the operator or the terminal can meet.
### No page fetches this file, so do not translate it.

not-json = That message is not JSON in UTF-8.
not-an-object = A message must be a JSON object.
not-http = That is not an HTTP request.
not-a-text-frame = Send commands as text frames.
number-too-large = That number is far too large.
nested-too-deep = A message nests at most { $most } deep.
headers-too-large = A request has at most { $headers } headers, of { $bytes } bytes.
no-verb = A command names what to do, as in { "{" }"do": "sit"{ "}" }.
no-such-command = There is no command { $verb }.
not-for-a-table = A table does not take { $verb }.
no-such-route = There is no such route.
no-such-file = There is no such file.
wrong-method = This route's methods are { $methods }.
metrics-by-proxy = Metrics are not served through a proxy.
query-range = { $name } must be a whole number from { $least } to { $most }.
hint-needs-turn = A hint names its turn or, outside a turn, its round.
seat-range = Choose a seat from 0 to { $most }.
team-range = Choose a team from 0 to { $most }.
knockout-sets-rounds = A knock-out has as many rounds as its stages need. Set stage_rounds instead.
bet-negative = A bet cannot be negative.
progress-damaged = That progress is damaged or past a limit, and nothing was changed: { $cause }.
progress-too-new = A newer Upcard stored this progress, so this one leaves it alone.
progress-stale = The stored progress has changed since that revision. Read it, merge, and send again.
progress-members-only = This server keeps the progress of its members only.
quota-progress = Too many bytes of progress sent from this address: the limit is { $most } in { $minutes } min. Try again later.
quota-new-progress = Too many bytes of progress added from this address: the limit is { $most } in { $minutes } min. Try again later.

## A field that is missing or wrong

field-unknown = Something in that message is missing or wrong.
field-qr-text = A QR code holds { $least } to { $most } characters.
field-action = Name the move to make, as text.
field-cancels = Give up to { $most } labels of commands, as a list.
field-coach = Say whether the coach is on or off.
field-code = Give the code, as text.
field-emoji = React with one of { $choices }.
field-format = An evening's format is one of { $choices }.
field-id = A command's label has { $least } to { $most } characters.
field-name = Give a name, as text.
field-on = Say whether to switch that on or off.
field-opening = A contribution to the shuffle comes with its shoe's number and edition.
field-passphrase = Give the passphrase, as text.
field-player = Say which player you mean.
field-pledge = A pledge for the shuffle is 64 hexadecimal digits, in lower case.
field-preset = Name the game to play.
field-private = Say whether the table is private or not.
field-round = Say which round this is for, by its number.
field-rules = Give each house rule by its name, with its value.
field-seat = Choose a seat from 0 to 6, or up to { $most } at a party table.
field-style = A bot's style is one of { $choices }.
field-team = Say which team you mean, by its number.
field-text = Write a message, as text.
field-turn = Say which turn this is for, by its number.
field-turn-seconds = Allow { $least } to { $most } seconds for a decision.
field-wait-for-host = Say whether each evening waits for the host or not.

## Rules that no form offers. $kind is preset, rule or style.

unknown-but-near = There is no { $kind } { $typed }. Did you mean { $nearest }?
unknown-choose = There is no { $kind } { $typed }. Choose from { $names }.
bad-rule-switch = "{ $rule }" must be true or false.
bad-rule-choice = "{ $rule }" must be one of { $choices }.
bad-rule-not-taken = { $game } does not take "{ $rule }": it takes only { $rules }.
bad-rule-none-taken = { $game } does not take "{ $rule }": it takes no rules.

## The operator

admin-token-needed = Send the admin token as a bearer token.
admin-token-wrong = That is not the admin token.
quota-admin-tokens = Too many wrong admin tokens from this address: the limit is { $most } in { $minutes } min. Try again later.
no-player-by-id = There is no player with that id.
no-table-by-id = There is no table with that id.

## The terminal

name-not-unicode = That name is not in UTF-8 or UTF-16. Give it with --name.
script-card-twice = { $preset } has one deck, but { $card } is there twice.
script-too-few-cards = Too few cards: the round needs more than { $count }.
script-too-late = Action { $position }, { $action }, comes after the end of the round.
script-not-allowed = Action { $position }, { $action }, is not allowed: seat { $seat } may { $offered }.
no-chart-to-learn = This game has no chart to learn.
