/** Requests to silence jobs for a while, and which failures each holds back. */
package dev.gluetriage.snooze;
