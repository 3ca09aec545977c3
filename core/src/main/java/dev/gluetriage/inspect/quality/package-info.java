/** Which of a run's Data Quality rules failed. */
package dev.gluetriage.inspect.quality;
