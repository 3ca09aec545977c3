/** Where a successful run's time went, and why it took longer than a run like it. */
package dev.gluetriage.slowdown;
