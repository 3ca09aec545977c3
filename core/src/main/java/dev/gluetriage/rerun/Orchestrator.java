package dev.gluetriage.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.settings.Orchestration;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Words;
import java.net.URLEncoder;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Airflow or Step Functions, which started a run and is the place to retry it.
 *
 * @param link to the run there; null if an argument that it needs is missing or hidden
 * @param failure how many runs have failed in a row with this one, or 0 if that is not known
 * @param pageAfter how many it takes to page
 */
public record Orchestrator(String name, @Nullable String link, long failure, int pageAfter) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^}]++)}");

  /** Null if only Glue starts the job. Takes the run's arguments after redaction. */
  public static @Nullable Orchestrator of(
      Orchestration settings, Map<String, String> arguments, long failure, int pageAfter) {
    Orchestration.Starter starter = settings.startedBy();
    String template = settings.runLink();
    return starter == null || starter == Orchestration.Starter.GLUE
        ? null
        : new Orchestrator(
            starter.title, template == null ? null : link(template, arguments), failure, pageAfter);
  }

  private static @Nullable String link(String template, Map<String, String> arguments) {
    StringBuilder link = new StringBuilder();
    Matcher placeholder = PLACEHOLDER.matcher(template);
    while (placeholder.find()) {
      String value = arguments.get(Orchestration.argument(placeholder.group(1)));
      if (value == null || Mask.isIn(value)) {
        return null;
      }
      placeholder.appendReplacement(link, URLEncoder.encode(value, UTF_8).replace("+", "%20"));
    }
    return placeholder.appendTail(link).toString();
  }

  public String sentences() {
    String key =
        failure > pageAfter
            ? "alert.orchestrator.in-a-row"
            : failure > 0 && pageAfter > 1
                ? "alert.orchestrator.counted"
                : "alert.orchestrator.once";
    return Words.of(key, "failure", failure, "pageAfter", pageAfter, "name", name);
  }
}
