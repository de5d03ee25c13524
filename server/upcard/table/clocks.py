"""How long a table waits. The turn clock is each table's own."""

COUNTDOWN_SECONDS = 15.0
INSURANCE_SECONDS = 15.0
AWAY_SECONDS = 180.0
SITTING_OUT_SECONDS = 900.0

# This many time-outs in a row, or missed deals in a row, sit a player out.
STRIKES = 2
