/**
 * Follows a script without running it, and gives its {@link dev.gluetriage.script.Flow}: the steps
 * that it would take. The public types are that result. Behind them, {@code Interpreter} walks the
 * tree, {@code Libraries} says what a library's call does, and {@code SqlStatement} reads SQL.
 *
 * <p>Every branch is followed unless the script's constants rule it out. Rerun safety counts both
 * branches of a test on configuration, since code that was not followed may have changed it. A step
 * counts as run unless a traceback or the failing action shows that it was not reached.
 *
 * <p>An overwrite is safe only if a rerun writes to the same place. A name or partition may change
 * if it comes from the clock, a random value, data that was read, or a choice that depends on one
 * of these. Literals and job arguments are fixed.
 */
package dev.gluetriage.script;
