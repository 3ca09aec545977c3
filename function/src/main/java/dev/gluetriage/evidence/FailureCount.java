package dev.gluetriage.evidence;

/**
 * How many runs of this subject or input have failed in a row, with this one, by the job's state.
 */
public record FailureCount(long inARow) {}
