/** The {@code snooze} command, which changes snoozes and failed inputs in the stack's table. */
package dev.gluetriage.cli.snooze;
