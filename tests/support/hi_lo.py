"""The published Hi-Lo tags, written apart from the product's."""


def count_of(codes):
    return sum((rank in "23456") - (rank in "TJQKA") for _, rank in codes)
