/** Whether running a job again could write anything twice, and who is to start that run. */
package dev.gluetriage.rerun;
