/**
 * The parts of a run's evidence: what each is called, the rights that reading it takes, its files
 * in a recording, and when it is read. The calls to AWS are in the function's {@code collect}.
 */
package dev.gluetriage.parts;
