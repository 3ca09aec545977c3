/** The options that several commands share, and the base classes of the commands. */
package dev.gluetriage.cli.option;
