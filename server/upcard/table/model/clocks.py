"""How long a table waits. The turn clock is each table's own."""

COUNTDOWN_SECONDS = 15.0
# Where all play at once, a seat that has just moved has at least this long for its next move.
GRACE_SECONDS = 5.0
# At a large table, once this share have answered, the rest have only the last call.
NEARLY_ALL = 0.9
LAST_CALL_SECONDS = 3.0
# Most of a room may bet without a tap, so the last call leaves at least this much of the countdown.
LEAST_COUNTDOWN_SECONDS = 6.0
AWAY_SECONDS = 180.0
HOST_AWAY_SECONDS = 30.0
QUEUE_AWAY_SECONDS = 30.0
SITTING_OUT_SECONDS = 900.0

BOT_THINKING_SECONDS = 1.2
BOT_BETTING_SECONDS = 0.1
# Between rounds among bots alone, so that a spectator can see how the last one went.
BOT_RESTING_SECONDS = 6.0

# This many time-outs in a row, or missed deals in a row, sit a player out.
STRIKES = 2

# The lobby shows an empty table this long.
LISTED_SECONDS = 180.0
