/** Reads logs, events and job runs that a user saved, into the evidence of one run. */
package dev.gluetriage.cli.savedlogs;
