/** The commands that need no package of their own, and the formats of a diagnosis. */
package dev.gluetriage.cli.command;
