/** A model's suggestion for a failed run: the question that it is asked, and its checked answer. */
package dev.gluetriage.suggest;
