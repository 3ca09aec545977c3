/**
 * Reads Spark's event log into the same records and activity as a log stream's, with the plans of
 * its latest queries.
 */
package dev.gluetriage.eventlog;
