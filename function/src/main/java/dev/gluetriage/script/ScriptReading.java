package dev.gluetriage.script;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Modules;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The flow of the script that ran, worked out when it is first needed. */
public final class ScriptReading {
  private final Evidence evidence;
  private boolean tried;
  private @Nullable Flow flow;

  public ScriptReading(Evidence evidence) {
    this.evidence = evidence;
  }

  /** Empty if the script is missing, has changed, or cannot be read. That costs only this part. */
  public Optional<Flow> flow() {
    if (!tried) {
      tried = true;
      Map<String, String> modules =
          evidence.part(Modules.class).map(Modules::texts).orElse(Map.of());
      try {
        flow =
            evidence
                .scriptThatRan()
                .flatMap(script -> Flow.of(script.text(), modules, evidence.run().arguments()))
                .orElse(null);
      } catch (RuntimeException | LinkageError | StackOverflowError unreadable) {
        flow = null;
      }
    }
    return Optional.ofNullable(flow);
  }

  /** What the alert should say if the script was needed, and is there, and could not be read. */
  public Optional<Gap> gap() {
    return tried && flow == null && evidence.scriptThatRan().isPresent()
        ? Optional.of(
            Gap.of(
                "The script's flow: it could not be parsed, so no line at fault or patch is given."))
        : Optional.empty();
  }
}
