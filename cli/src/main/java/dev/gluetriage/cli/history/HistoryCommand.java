package dev.gluetriage.cli.history;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage history}. */
@Command(name = "history")
public final class HistoryCommand extends GlueCommand {
  private static final Pattern SPAN =
      Pattern.compile("(?i)(\\d{1,4}) ?(h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)");

  @Option(names = "--since", paramLabel = "WHEN")
  private String since = "7d";

  @Option(names = "--job", paramLabel = "NAME")
  private List<String> names = new ArrayList<>();

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    Instant from = start().truncatedTo(ChronoUnit.SECONDS);
    Triage triage = newTriage();
    LiveGlue glue = glue();
    List<JsonNode> jobs =
        names.isEmpty() ? glue.jobs() : names.stream().distinct().map(glue::job).toList();
    FailureHistory history = new FailureHistory(glue, jobs, from, triage, meter());
    format.print(console(), HistoryReport.of(history, from), "history");
    return ANSWERED;
  }

  private Instant start() {
    Matcher span = SPAN.matcher(since.strip());
    if (span.matches()) {
      int hours =
          switch (Character.toLowerCase(span.group(2).charAt(0))) {
            case 'h' -> 1;
            case 'd' -> 24;
            default -> 7 * 24;
          };
      return Instant.now().minus(Duration.ofHours(hours * Long.parseLong(span.group(1))));
    }
    try {
      return LocalDate.parse(since.strip()).atStartOfDay(ZoneOffset.UTC).toInstant();
    } catch (DateTimeParseException e) {
      throw new BadInputException(
          "--since must be a span such as 12h, 7d or 4w, or a date such as 2026-12-01", e);
    }
  }
}
