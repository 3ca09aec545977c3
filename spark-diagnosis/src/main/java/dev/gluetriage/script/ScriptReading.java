package dev.gluetriage.script;

import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The flow of the script that ran, worked out when it is first needed. */
public final class ScriptReading {
  public static final ScriptReading NONE = new ScriptReading(null, Map.of(), Map.of());

  private final @Nullable Script script;
  private final Map<String, String> modules;
  private final Map<String, String> arguments;
  private boolean tried;
  private @Nullable Flow flow;

  public ScriptReading(
      @Nullable Script script, Map<String, String> modules, Map<String, String> arguments) {
    this.script = script;
    this.modules = modules;
    this.arguments = arguments;
  }

  /** Empty if the script is missing, has changed, or cannot be read. That costs only this part. */
  public Optional<Flow> flow() {
    if (!tried && script != null) {
      tried = true;
      try {
        flow = Flow.of(script.text(), modules, arguments).orElse(null);
      } catch (RuntimeException unreadable) {
        flow = null;
      }
    }
    return Optional.ofNullable(flow);
  }

  /** False only if the script that ran is known to have no such step. */
  public boolean mayHave(Predicate<Step> test) {
    return flow().map(known -> known.mayHave(test)).orElse(true);
  }

  /** The script, or the modules of its own, that were needed and could not be read. */
  public List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>();
    if (tried && script != null && flow == null) {
      gaps.add(Gap.worded("unusable.script", "why", whyUnread("", script.text())));
    }
    if (flow != null) {
      for (String path : flow.unreadModules()) {
        String why = whyUnread(path, modules.getOrDefault(path, ""));
        gaps.add(Gap.worded("unusable.module", "path", path, "why", why));
      }
      if (!flow.complete()) {
        gaps.add(Gap.worded("unusable.part-of-script"));
      }
    }
    return gaps;
  }

  private static String whyUnread(String module, String text) {
    return SourceFile.whyUnreadable(module, text).orElse("");
  }
}
