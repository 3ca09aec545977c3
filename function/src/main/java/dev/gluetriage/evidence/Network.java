package dev.gluetriage.evidence;

/** The job's connections. */
public record Network() {}
