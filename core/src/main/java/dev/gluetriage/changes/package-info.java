/**
 * What differs between a run and the job's last success: its settings, arguments, script and input.
 */
package dev.gluetriage.changes;
