package dev.gluetriage.evidence;

/** The Data Quality result. */
public record DataQualityResults() {}
