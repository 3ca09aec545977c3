package dev.gluetriage.evidence;

/** How many runs have failed in a row with this one, as {@code pageAfter} counts them. */
public record FailureCount(long inARow) {}
