/** The fixes of each cause, best first. Their words are in {@code cause-fixes.yaml}. */
package dev.gluetriage.advice.cause;
