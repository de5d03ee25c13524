### Choosing a language.

# Model-translated: by a computer's language model, not by a person.
picker-note = All but English are model-translated. To correct one or add one, edit its file: see docs/languages.md in Upcard's source.
# Beside the TV's hint. The arrow is a remote control's Down key.
picker-on-tv = ▼ Language
