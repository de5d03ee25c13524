### The trainer's page.

learn-title = Learn blackjack
# Read out for the buttons under a question.
learn-answers = Your answer
learn-next = Next
learn-got-it = Got it
