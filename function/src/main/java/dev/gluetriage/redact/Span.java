package dev.gluetriage.redact;

/** A stretch of text to hide, from {@code start} up to {@code end}. */
record Span(int start, int end) {}
