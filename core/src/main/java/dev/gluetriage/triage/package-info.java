/**
 * The sequence from a run's evidence to its alert, which the Lambda and the command line share. It
 * decides what may be quoted.
 */
package dev.gluetriage.triage;
