"""Exact values against a dealer who plays last. Import this late: it brings numpy.

One idea runs through the package. Cards are as likely in one order as in any other, so we may
pretend that the player draws first and the dealer gets every card afterwards, the upcard too. The
*pack* is therefore the unseen cards with the upcard put back, and a figure is *joint*: it is
multiplied by the chance that the dealer then shows that upcard and survives the peek. Dividing by
that chance at the very end accounts for all that the peek tells, and one pass serves ten upcards.
"""
