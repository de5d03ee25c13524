"""The contract: what every store promises. Each test runs on each store that can take it."""
