/** The sequence from one event to its delivery, for a failure and for a success. */
package dev.gluetriage.respond;
