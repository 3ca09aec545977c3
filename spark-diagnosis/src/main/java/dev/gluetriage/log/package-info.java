/**
 * Reads the text of a log stream into records and activity, and a record's text into its chain of
 * exceptions and their facts.
 */
package dev.gluetriage.log;
