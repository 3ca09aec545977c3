/**
 * Finds the error that led to a failure, and its line in the job's code, among all that a run
 * logged. {@code RunErrors} is the way in.
 *
 * <p>An error is skipped if its stage later finished, its task succeeded on retry, or the run went
 * on to other work. What fails because Glue stops a run is not the reason for its time-out. Glue's
 * error category is used only when nothing else explains the failure.
 */
package dev.gluetriage.rooterror;
