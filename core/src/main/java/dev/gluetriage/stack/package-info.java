/**
 * The names that the stack and the function must agree on. The stack knows the function only by
 * these, and as an archive.
 */
package dev.gluetriage.stack;
