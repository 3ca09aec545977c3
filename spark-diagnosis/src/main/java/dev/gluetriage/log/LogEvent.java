package dev.gluetriage.log;

/** One CloudWatch Logs event. It may hold several lines, or end in the middle of one. */
public record LogEvent(long time, String message) {}
