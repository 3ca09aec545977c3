/**
 * Finds the error that led to a failure, and its line in the job's code, among all that a run
 * logged. {@code RunErrors} is the way in.
 */
package dev.gluetriage.rooterror;
