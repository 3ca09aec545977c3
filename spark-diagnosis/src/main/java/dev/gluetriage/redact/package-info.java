/**
 * Hides secrets and personal data in text and in code, through {@link
 * dev.gluetriage.redact.Redactor}. Text is searched by the patterns in {@code resources/redact}. In
 * code, each secret's place is followed back to its literals, whether or not that code runs.
 *
 * <p>In code, only the text inside literals and comments is replaced, so the result keeps its line
 * numbers and still parses. If a script does not parse, every literal is hidden unless it is
 * plainly a path, a mode or the like. If a run's arguments cannot be read, quoted values in its
 * logs are hidden, apart from names such as those of columns and tables.
 */
package dev.gluetriage.redact;
