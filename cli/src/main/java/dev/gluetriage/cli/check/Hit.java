package dev.gluetriage.cli.check;

/**
 * A line of the script that a check objects to.
 *
 * @param key of wording/check.yaml
 */
record Hit(String key, int line) {}
