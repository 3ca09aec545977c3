/**
 * What is wrong with a run that has not failed: a limit that it came close to, output that it
 * lacks, or its length so far.
 */
package dev.gluetriage.warnings;
