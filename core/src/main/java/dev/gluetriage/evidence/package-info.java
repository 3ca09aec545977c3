/** What is known about one run, as records, and the pass that redacts them. */
package dev.gluetriage.evidence;
