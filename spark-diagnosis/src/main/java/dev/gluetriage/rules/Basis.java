package dev.gluetriage.rules;

/** What a match rests on, strongest first. */
public enum Basis {
  /** A type or a code, or a product's fixed message in that product's own exception. */
  FACT,
  /** Words, or a name in free text. They are never more than likely. */
  WORDS
}
