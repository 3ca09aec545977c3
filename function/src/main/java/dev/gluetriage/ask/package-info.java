/** Asks a model about a failure once its alert is out, and sends the suggestion after it. */
package dev.gluetriage.ask;
