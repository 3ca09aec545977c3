package dev.gluetriage.rooterror;

import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import org.jspecify.annotations.Nullable;

/**
 * The code that a run ran.
 *
 * @param fileName the script's, or empty if it is not known
 * @param script null if it could not be read, or has changed since
 */
public record JobCode(
    String fileName, @Nullable Script script, Modules modules, ScriptReading reading) {}
