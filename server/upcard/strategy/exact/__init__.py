"""Exact values against a dealer who plays last. It imports numpy, so import it only when needed.

Cards are as likely in one order as in any other. So we may pretend that the player draws first, and
that the dealer gets every card afterwards, even the upcard. Two terms follow from that.

The *pack* is the unseen cards with the upcard put back.

A *joint* figure is a value multiplied by the chance that the dealer then shows that upcard and has
no natural at the peek. Dividing by that chance at the very end accounts for all that the peek
reveals, and lets one pass serve all ten upcards.
"""
