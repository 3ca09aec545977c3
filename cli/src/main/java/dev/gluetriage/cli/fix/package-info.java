/** The {@code fix} command, which prints a run's patch or applies it to a copy of the script. */
package dev.gluetriage.cli.fix;
