package dev.gluetriage.cli.history;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.compare.Measure;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.terminal.Table;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import dev.gluetriage.triage.Triage;
import java.math.BigDecimal;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage history}. */
@Command(name = "history")
public final class HistoryCommand extends GlueCommand {
  private static final Pattern SPAN =
      Pattern.compile("(?i)(\\d{1,4}) ?(h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)");

  record Report(
      String since,
      int runs,
      int failures,
      BigDecimal usd,
      List<ObjectNode> jobs,
      List<ObjectNode> kinds,
      List<String> gaps) {}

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
    format.print(console(), () -> text(history, from), () -> json(history, from));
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

  private String text(FailureHistory history, Instant from) {
    String summary = history.failures.size() + " of " + history.runs + " runs failed since " + from;
    String cost = ", at an estimated cost of " + Measure.COST.format(history.usd());
    return Stream.of(
            summary + (history.failures.isEmpty() ? "" : cost) + ".",
            table("Job", "Commonest kind", history.byJob()),
            table("Kind", "Commonest job", history.byKind()),
            console().paragraphs(history.gaps.stream().map(gap -> "Not read: " + gap).toList()))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  private static String table(String name, String mostly, List<FailureHistory.Rank> ranks) {
    Table table = new Table().row(name, "Failures", "DPU-hours", "Lost", mostly, "Latest");
    ranks.forEach(
        rank ->
            table.row(
                rank.name(),
                rank.failures(),
                Measure.DPU_HOURS.format(rank.dpuHours()),
                Measure.COST.format(rank.usd()),
                rank.mostly(),
                LocalDate.ofInstant(rank.latest(), ZoneOffset.UTC)));
    return ranks.isEmpty() ? "" : table.toString();
  }

  private static Report json(FailureHistory history, Instant from) {
    return new Report(
        from.toString(),
        history.runs,
        history.failures.size(),
        Measure.rounded(history.usd()),
        history.byJob().stream().map(rank -> json(rank, "job", "commonestKind")).toList(),
        history.byKind().stream().map(rank -> json(rank, "kind", "commonestJob")).toList(),
        history.gaps);
  }

  private static ObjectNode json(FailureHistory.Rank rank, String name, String mostly) {
    return Json.MAPPER
        .createObjectNode()
        .put(name, rank.name())
        .put("failures", rank.failures())
        .put("dpuHours", Measure.rounded(rank.dpuHours()))
        .put("usd", Measure.rounded(rank.usd()))
        .put(mostly, rank.mostly())
        .put("latest", rank.latest().toString());
  }
}
