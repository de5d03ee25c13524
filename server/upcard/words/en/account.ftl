### One's name, other devices and recovery codes.

your-name = Your name
ask-name = What shall we call you?
change-name = Change my name
no-cookies = This browser blocks cookies. Allow them for this site, or use another browser.
# After no-cookies, about a code that works only once.
code-not-spent = Nothing has been used up.
no-longer-me = This browser no longer plays as { $name }. Reload the page.
no-player-here = This browser has no player. Give a name first.
forget-me = Forget me
forget-warning = Your name, scores, seats and progress in learning will be deleted for good.

## A server with a passphrase

club-about = This lobby is for members. Guests need only a table's link or code.
club-join = Join the club
club-passphrase = Passphrase

## Another device

other-device = Use another device
transfer-terms = Whoever opens this link plays as { $name }. It works once, within { $minutes } minutes.
transfer-link = Your link
transfer-cut-short = That link was cut short. Make a new one on your other device.
transfer-accept = Play here too
transfer-as = This browser will play as { $name }.
transfer-loss = It will stop being { $name }.
sign-out = Sign out my other devices
sign-out-warning = Only this browser will still play as you. Your seats and scores stay.
sign-out-done = The others are signed out
sign-out-has-code = Your recovery code still works. If anyone else may have it, get a new one.
sign-out-no-code = This browser is now your only way in, so get a recovery code.

## Recovery codes

recovery-offer = Keep your name and scores, even on a new phone.
recovery-accept = Get a code
recovery-decline = No thanks
recovery-get = Get a recovery code
recovery-get-new = Get a new recovery code
recovery-replace = Replace my code
recovery-replace-warning = You have a recovery code already. It stops working when you get a new one.
recovery-title = My name for good
recovery-write-down = Write this code down: it is shown only now. It replaces any earlier one.
recovery-yours = Your recovery code
# It quotes recovery-have.
recovery-how = On any device, choose “I have a recovery code” and type it in. Whoever has it can play as { $name }, so keep it to yourself.
recovery-written = I have written it down
recovery-have = I have a recovery code
recovery-field = Recovery code
recovery-use = Get my name back
recovery-lost = Lost it? The server's operator can give you another.
recovery-loss = This browser will stop being { $name }.
recovery-no-way-back = { $name } has no recovery code to come back with.
recovery-welcome = Welcome back
recovery-done = This browser now plays as { $name }.
