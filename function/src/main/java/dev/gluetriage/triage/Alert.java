package dev.gluetriage.triage;

import dev.gluetriage.advise.Cost;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is said about one run. Its text is redacted.
 *
 * @param finding null for a run that did not fail
 * @param changes what differs from the last successful run
 * @param scriptChanged whether the script was saved after the run began
 * @param gaps what could not be read
 */
public record Alert(
    @Nullable String accountName,
    GlueEvent event,
    RunDetails run,
    String glueMessage,
    @Nullable String glueInsights,
    @Nullable Finding finding,
    Remedy remedy,
    @Nullable Cost cost,
    Metrics metrics,
    long lostExecutors,
    List<String> changes,
    boolean scriptChanged,
    Map<String, String> tags,
    List<String> gaps) {}
