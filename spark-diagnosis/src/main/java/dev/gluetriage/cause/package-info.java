/**
 * Why memory, disk or time ran out, and which line of the script is the culprit. A cause is a test
 * on what Spark measured, and a search for its line. Its sentences are in {@code causes.yaml}, and
 * its fixes in core's {@code advice}.
 */
package dev.gluetriage.cause;
