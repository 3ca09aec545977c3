package dev.gluetriage.evidence;

/** The files in S3. */
public record Listings() {}
