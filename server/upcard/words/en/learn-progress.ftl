### Why the server has not stored what someone has learnt in the trainer.

progress-outdated = This page is out of date. Reload it to keep your progress.
progress-banned = You are banned from this server, so your progress stays in this browser.
progress-later = The server has had too much from your network. Your progress stays in this browser, and will be sent again soon.
progress-too-large = Your progress is too large for this server, so it stays in this browser.
progress-not-taken = The server did not accept your progress, so it stays in this browser.
progress-of-a-guest = This server saves progress for its members only, so yours stays in this browser.
