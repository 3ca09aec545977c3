/**
 * Follows a script without running it, and gives its {@link dev.gluetriage.script.Flow}: the steps
 * that it would take. The public types are that result. Behind them, {@code Interpreter} walks the
 * tree, {@code Libraries} says what a library's call does, and {@code SqlStatement} reads SQL.
 */
package dev.gluetriage.script;
