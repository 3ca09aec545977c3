/** Glue's workers: what a run costs on them, and the fixes that give a job more. */
package dev.gluetriage.advice.capacity;
