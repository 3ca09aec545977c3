package dev.gluetriage.cli.check;

/**
 * A line of the script that a check objects to.
 *
 * @param key of checks.yaml
 */
record Hit(String key, int line) {}
