/**
 * Reads a run's streams from CloudWatch Logs: whole if they are small, and by search if they are
 * not.
 *
 * <p>A search reads the end of the driver's stream, which names the failed stage. It then looks
 * backwards through every stream for failed tasks and for memory and disk errors, and fetches the
 * lines around the earliest. Logs Insights promises no order within a millisecond, so a traceback
 * in an Infrequent Access group may be read only in part.
 */
package dev.gluetriage.collect.logs;
