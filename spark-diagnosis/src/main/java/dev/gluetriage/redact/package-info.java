/**
 * Hides secrets and personal data in text and in code, through {@link
 * dev.gluetriage.redact.Redactor}. Text is searched by the patterns in {@code resources/redact}. In
 * code, each secret's place is followed back to its literals, whether or not that code runs.
 */
package dev.gluetriage.redact;
