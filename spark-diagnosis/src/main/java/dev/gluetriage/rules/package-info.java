/**
 * The catalogue of rules: how they are read from YAML, and which of them fits an error. Code knows
 * a rule only by its fields, never by its id.
 */
package dev.gluetriage.rules;
