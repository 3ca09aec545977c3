package dev.gluetriage.changes;

/**
 * A line that the script has gained or lost since the last success.
 *
 * @param line its number in today's script if it was added, and in the old one if it was removed
 * @param rank lower for lines to show first where not all fit: code, and near the failure
 */
public record EditedLine(boolean added, int line, String text, int rank) {}
