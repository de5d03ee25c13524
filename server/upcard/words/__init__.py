"""What players read, by key. Each folder here is a language, in Fluent files."""

from upcard.words.phrases import Phrase, Text, Words, either, say, sentences, words_of

__all__ = ["Phrase", "Text", "Words", "either", "say", "sentences", "words_of"]
