/** Fixes to how a job is set up: its settings, its libraries and its role. */
package dev.gluetriage.advice.setup;
