### The pages on the way to a table, and those for a wrong link or an old browser.

code-title = Enter a code · Upcard
code-heading = Enter the table's code
code-length = 6 characters
code-as-tv = Use this screen as the TV
go-to-table = Go to the table
go-to-lobby = Go to the lobby
missing-title = No table here · Upcard
missing-heading = No table here
missing-advice = The link may have been cut short, or the table is no more. Ask your host for a fresh one.
replaced-title = This link was replaced · Upcard
replaced-heading = This link was replaced
replaced-advice = The host has given the table new links. Ask them for the new one.
too-old-to-play = This browser is too old to play in.
too-old-update = Update it, or use Chrome 112, Safari 16.5, Firefox 125 or later.
too-old-but-tv = It can still be the TV. Type the code of the table:
too-old-show = Show the table
too-old-to-show = This browser is too old to show the table.
too-old-cast = Open this address on a laptop or a phone, and connect or cast that to the TV.

## What a chat program shows under a link

preview-lobby = Blackjack with friends. No sign-up, and only play money.
preview-table = Cards with friends, in your browser. No sign-up, and only play money.
preview-tv = An Upcard table, for the big screen.
