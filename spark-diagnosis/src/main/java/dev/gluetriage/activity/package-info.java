/**
 * What a Spark run did, as records: log records, tasks, stages and plans. The packages {@code log}
 * and {@code eventlog} fill them.
 */
package dev.gluetriage.activity;
