/** The function's own log and metrics. */
package dev.gluetriage.telemetry;
