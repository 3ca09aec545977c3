/**
 * The scheduled work, which asks Glue for what no event tells: lost events, stuck runs, missed
 * deadlines and the digest's jobs.
 */
package dev.gluetriage.sweep;
