package dev.gluetriage.infra;

import dev.gluetriage.config.Settings;
import java.nio.file.Path;

/**
 * What {@link GlueTriage} is built from.
 *
 * @param settings the contents of {@code glue-triage.yaml}, or {@link Settings#DEFAULTS}
 * @param functionJar the packaged function
 */
public record GlueTriageProps(Settings settings, Path functionJar) {}
