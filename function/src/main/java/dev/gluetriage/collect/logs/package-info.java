/**
 * Reads a run's streams from CloudWatch Logs: whole if they are small, and by search if they are
 * not.
 */
package dev.gluetriage.collect.logs;
