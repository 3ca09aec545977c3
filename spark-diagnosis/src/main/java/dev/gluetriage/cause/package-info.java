/**
 * Why memory, disk or time ran out, and which line of the script is the culprit. A cause is a test
 * on what Spark measured, and a search for its line. Its sentences are in {@code causes.yaml}, and
 * its fixes in core's {@code advice}.
 *
 * <p>The script only supports a cause that other evidence points to: a {@code collect()} somewhere
 * in it proves nothing. With no plan, a task that reads two shuffles is in a join, and the stage
 * that ends the action runs the last join that was not broadcast. A key's share is one of
 * compressed shuffle bytes, not of rows.
 */
package dev.gluetriage.cause;
