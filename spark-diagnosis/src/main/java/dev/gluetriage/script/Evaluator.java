package dev.gluetriage.script;

/** Follows one node of a script, and gives what it comes to. */
interface Evaluator {
  Value evaluate(Node node, Scope scope);
}
