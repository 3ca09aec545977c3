package dev.gluetriage.rooterror;

import org.jspecify.annotations.Nullable;

/**
 * The line of one of the job's own modules that raised the error.
 *
 * @param file its name, after its package's folders if it came in an archive
 * @param text null if no traceback printed it
 */
public record HelperLine(String file, int line, @Nullable String text) {}
