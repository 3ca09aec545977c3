/** The {@code history} command, which ranks recent failures by what they cost. */
package dev.gluetriage.cli.history;
