### How this language is written. Every page has this file from its first paint.

# The language's name in itself, for the picker.
language-name = English
# The button that opens the picker.
language-pick = Language
# Not shown. The locale that numbers, dates, lists and plurals follow.
language-locale = en-GB
# Not shown. ltr, or rtl for a language that runs from right to left.
language-direction = ltr
# Not shown. yes if a label goes into lower case inside a sentence, and no if, as in German, it may not.
language-lowers-labels = yes

# Two whole sentences, one after the other.
two-sentences = { $first } { $second }
# Two facts on one line, as in "Evening 2 · 10 rounds".
two-facts = { $first } · { $second }
either-of = { $first } or { $second }
# A heading or a speaker, and what follows it.
with-label = { $label }: { $text }
