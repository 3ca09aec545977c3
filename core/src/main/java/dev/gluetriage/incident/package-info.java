/**
 * One state for each job, and the pure decisions on whom to tell of its failures. Nothing here
 * reads the table or the clock.
 */
package dev.gluetriage.incident;
