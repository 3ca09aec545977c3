package dev.gluetriage.rules;

import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;

/**
 * An error as the rules see it.
 *
 * @param context its whole text with frames, its logger and its thread
 */
public record ErrorContext(Trace trace, Place place, String context) {}
