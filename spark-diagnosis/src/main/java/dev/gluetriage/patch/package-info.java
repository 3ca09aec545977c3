/**
 * Changes to a script that mend a failure and keep its output, as unified diffs. Each declines
 * wherever it cannot show that the rows stay the same.
 */
package dev.gluetriage.patch;
