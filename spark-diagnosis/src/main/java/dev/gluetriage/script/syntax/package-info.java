/**
 * Parses Python and Scala into one small tree of {@link dev.gluetriage.script.syntax.Node}s. It
 * guards the native parser against what would crash or stall it.
 */
package dev.gluetriage.script.syntax;
