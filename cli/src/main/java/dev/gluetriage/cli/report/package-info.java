/** The command that reports on all jobs. */
package dev.gluetriage.cli.report;
