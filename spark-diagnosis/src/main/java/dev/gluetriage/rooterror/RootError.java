package dev.gluetriage.rooterror;

import dev.gluetriage.rules.Confidence;
import org.jspecify.annotations.Nullable;

/**
 * The error that made a run fail.
 *
 * @param ending the driver's report of it, or null if there is none
 * @param script the line of the job's own script at which it surfaced
 */
public record RootError(
    ClassifiedError error,
    @Nullable String ending,
    Confidence confidence,
    FirstError first,
    @Nullable Integer stage,
    @Nullable ScriptLine script) {}
