package dev.gluetriage.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.html.HtmlReport;
import dev.gluetriage.cli.option.SuggestionOptions;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.util.Optional;
import java.util.stream.Collectors;

/** How a diagnosis is printed. */
enum Format {
  TEXT,
  JSON,
  SLACK,
  SNS,
  PAGERDUTY,
  TEAMS,
  HTML,
  BRIEF;

  /** With {@code explain}, text also says how the finding was reached. JSON always does. */
  String render(
      Alert alert,
      Evidence evidence,
      Triage triage,
      Console console,
      boolean explain,
      Optional<Suggestion> suggestion) {
    if (this == BRIEF) {
      return SuggestionOptions.question(alert, evidence, triage).brief();
    }
    Optional<Timing> timing = isRequest() ? Optional.empty() : triage.timing(evidence);
    if (this == HTML) {
      return HtmlReport.of(RunDetail.of(alert, evidence, triage), timing, suggestion);
    }
    Routing routing = triage.settings().routing();
    Optional<RouteTaken> route = RouteTaken.of(alert, routing);
    if (this == TEXT) {
      String text =
          TextReport.of(alert, timing, console.width(), console.bold()).stripTrailing()
              + route.map(taken -> "\n\n" + console.wrapped(taken.text(alert))).orElse("")
              + suggestion.map(given -> "\n\n" + text(given, console)).orElse("");
      return !explain || alert.finding() == null
          ? text
          : Wording.reasons(alert.finding()).stream()
              .map(reason -> console.wrapped("- " + reason))
              .collect(Collectors.joining("\n", text + "\n\nHow this was reached\n", ""));
    }
    if (this == JSON) {
      ObjectNode json = JsonReport.of(alert, timing);
      route.ifPresent(taken -> json.set("route", Json.MAPPER.valueToTree(taken)));
      suggestion.ifPresent(given -> json.set("suggestion", Json.MAPPER.valueToTree(given)));
      return json.toString();
    }
    // The request has no room for it, and would pass for one that is sent.
    route
        .filter(RouteTaken::muted)
        .ifPresent(taken -> console.complain(alert.source().jobName() + ": " + taken.text(alert)));
    suggestion.ifPresent(given -> console.complain(Words.of("suggestion.unusable.not-shown")));
    Requests requests = new Requests(alert, routing, console);
    Optional<JsonNode> request = alert.shouldSend() ? requests.of(this) : Optional.empty();
    // A run with nothing to send prints {}, to keep its line.
    return request.map(JsonNode::toString).orElse("{}");
  }

  private static String text(Suggestion suggestion, Console console) {
    String words =
        suggestion.paragraphs().stream()
            .map(line -> console.wrapped("  ", line))
            .collect(Collectors.joining("\n", suggestion.title() + "\n", ""));
    return suggestion.patch() == null
        ? words
        : words + "\n\n" + suggestion.patch() + "\n" + Words.of("suggestion.apply");
  }

  boolean showsSuggestion() {
    return this == TEXT || this == JSON || this == HTML;
  }

  /** Whether it is the body of a request to a destination. */
  boolean isRequest() {
    return !showsSuggestion() && this != BRIEF;
  }

  @Override
  public String toString() {
    return Words.id(this);
  }
}
