package dev.gluetriage.rules;

import java.util.List;

/** Log records that look fatal and are not. Patterns see {@code Logger: text}. */
public record Harmless(
    String id, List<LinearPattern> match, List<String> examples, List<String> nearMisses) {}
