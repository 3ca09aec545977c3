/** Reads and writes recordings: folders that hold one run in AWS's own formats. */
package dev.gluetriage.cli.recording;
