/**
 * The command line. {@link dev.gluetriage.cli.Main} lists the commands, and help.properties has
 * their help.
 */
package dev.gluetriage.cli;
