/** The {@code check} command, which finds settings and script lines that will cause trouble. */
package dev.gluetriage.cli.check;
