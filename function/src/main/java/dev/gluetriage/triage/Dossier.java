package dev.gluetriage.triage;

import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Moment;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An alert with the detail that a page or a comparison has room for. Its text is redacted.
 *
 * @param stage the failing one, if any
 * @param script null if it is missing, or no longer the one that ran
 */
public record Dossier(
    Alert alert,
    List<Moment> timeline,
    @Nullable StageProfile stage,
    @Nullable Script script,
    Activity activity) {}
