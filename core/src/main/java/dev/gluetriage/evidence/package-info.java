/** What is known of a run before any diagnosis, and the one pass that redacts it. */
package dev.gluetriage.evidence;
