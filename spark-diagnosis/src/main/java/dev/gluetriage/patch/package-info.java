/**
 * Changes to a script that mend a failure and keep its output, as unified diffs. Each declines
 * wherever it cannot show that the rows stay the same.
 *
 * <p>A salt is a hash of the whole row, so a task that runs again gives the same rows. Rows that
 * are equal in every column share a salt. Two passes are preferred, since they repeat the other
 * side only for the salts that its key has.
 *
 * <p>A broadcast hint becomes a merge hint, since with no hint Spark might still broadcast the
 * table. A local checkpoint is declined on Flex or with auto scaling, which can take away the
 * executor that holds it. {@code trials/prove} runs the patches on Spark.
 */
package dev.gluetriage.patch;
