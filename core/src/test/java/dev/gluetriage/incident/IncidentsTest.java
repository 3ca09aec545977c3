package dev.gluetriage.incident;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Decision.Why;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IncidentsTest {
  private static final Instant START = Instant.parse("2027-01-04T00:00:00Z");
  private static final Map<Run, RenderedAlert> ALERTS = new HashMap<>();

  /** It succeeds if it has no error. */
  private record Run(int minute, String table, int day, String error) {
    RunInput input() {
      return RunInput.of(Map.of("--table", table, "--day", "2027-01-0" + day));
    }

    Instant time() {
      return START.plusSeconds(60L * minute);
    }

    RenderedAlert alert() {
      long started = time().toEpochMilli();
      ObjectNode alert =
          Json.MAPPER.createObjectNode().put("runId", "jr_" + minute).put("state", "FAILED");
      alert
          .put("started", started)
          .put("time", started)
          .put("last", true)
          .put("fingerprint", error);
      alert
          .put("kind", "unknown")
          .put("what", "")
          .put("headline", "")
          .putPOJO("input", input())
          .putObject("tags");
      return Json.MAPPER.convertValue(alert, RenderedAlert.class);
    }

    boolean follows(Run failure) {
      return error.isEmpty() && minute > failure.minute && table.equals(failure.table);
    }
  }

  /** Plays runs against the rules, and does what a pager's destination does. */
  private static final class Pager {
    private final Incidents.Audience audience;
    private final Set<String> sent = new HashSet<>();
    private JobStatus state = JobStatus.NONE;
    private Instant now = START;

    Pager(int pageAfter) {
      audience = new Incidents.Audience("team", pageAfter);
    }

    /** A pager that has also played this run. */
    Pager after(Run run) {
      Pager next = new Pager(audience.pageAfter());
      next.sent.addAll(sent);
      next.state = state;
      next.now = now;
      next.play(run);
      return next;
    }

    /** Null for a success. */
    Why play(Run run) {
      now = run.time().isAfter(now) ? run.time() : now;
      long started = run.time().toEpochMilli();
      String id = "jr_" + run.minute();
      if (run.error().isEmpty()) {
        GlueEvent event =
            new GlueEvent(
                "111122223333", "us-east-1", run.time(), "load", id, GlueEvent.SUCCEEDED, "");
        state = Incidents.onSuccess(state, new Success(event, null, started, run.input()), now);
        return null;
      }
      Decision decision =
          Incidents.onFailure(state, ALERTS.computeIfAbsent(run, Run::alert), audience, now);
      state = decision.state();
      if (decision.needsAPage()) {
        sent.add(decision.incident().id());
      }
      return decision.why();
    }

    boolean hasPageFor(Run failure, boolean mayHaveEnded) {
      return state.incidents().stream()
          .filter(incident -> incident.runs().contains("jr_" + failure.minute()))
          .anyMatch(
              incident -> sent.contains(incident.id()) && (mayHaveEnded || incident.isOpen()));
    }

    Stream<Incident> open() {
      return state.incidents().stream()
          .filter(incident -> incident.isOpen() && sent.contains(incident.id()));
    }
  }

  /** Each run is its minute, its table, its day, and F or G for an error or S for a success. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0a1F 15a2F 30a3F           | 1 | 1 | 1
          0a1F 15a1G                 | 1 | 1 | 1
          0a1F 15b1G                 | 1 | 2 | 2
          0a1F 719a2F 720a3F         | 1 | 2 | 2
          0a1F 5a1S                  | 1 | 1 | 0
          5a1S 0a1F                  | 1 | 0 | 0
          0a1F 29a2S                 | 1 | 1 | 1
          0a1F 30a2S                 | 1 | 1 | 0
          90a2S 0a1F                 | 1 | 1 | 1
          0a1F 90b1S                 | 1 | 1 | 1
          0a1F 1b1F 5a1S             | 1 | 1 | 1
          0a1F 1a2F                  | 3 | 0 | 0
          0a1F 1a2F 2a3F             | 3 | 1 | 1
          0a1F 1a2F 2a3S 3a4F        | 3 | 0 | 0
          0a1F 1b1F 2c1F             | 3 | 0 | 0
          0a1F 1b1S 2a1F 3b1S 4a1F   | 3 | 1 | 1
          0a1F 1a2S 2a1F 3a3S 4a1F   | 3 | 1 | 1
          """)
  void aHistoryGivesSoManyPages(String history, int pageAfter, int sent, int open) {
    Pager pager = new Pager(pageAfter);
    for (String run : history.split(" +", -1)) {
      int end = run.length() - 3;
      pager.play(
          new Run(
              Integer.parseInt(run.substring(0, end)),
              run.substring(end, end + 1),
              run.charAt(end + 1) - '0',
              run.substring(end + 2).replace("S", "")));
    }

    assertThat(pager.sent).hasSize(sent);
    assertThat(pager.open()).hasSize(open);
  }

  @Test
  void anEventThatComesAgainGetsTheSameAnswer() {
    Pager pager = new Pager(1);
    Run first = new Run(0, "a", 1, "F");
    Run second = new Run(5, "a", 2, "F");

    assertThat(Stream.of(first, second, second, first).map(pager::play))
        .containsExactly(Why.NEEDS_A_PERSON, Why.REPEAT, Why.REPEAT, Why.NEEDS_A_PERSON);
    assertThat(pager.open()).singleElement().extracting(Incident::count).isEqualTo(2);
  }

  @Test
  void aPageOutlivesAHundredLaterFailuresOfOtherTables() {
    Pager pager = new Pager(1);
    pager.play(new Run(0, "a", 1, "F"));
    pager.play(new Run(1, "b", 1, "G"));
    IntStream.range(2, 150).forEach(minute -> pager.play(new Run(minute, "c", 1, "H")));
    pager.play(new Run(200, "c", 1, ""));

    assertThat(pager.open()).extracting(Incident::first).containsExactly("jr_0", "jr_1");
  }

  @Test
  void oldIncidentsKeepNoMoreRunsThanTheStateDoes() {
    Pager pager = new Pager(1);
    IntStream.range(0, 500).forEach(step -> pager.play(new Run(10 * step, "a", 1, "F")));

    assertThat(pager.state.incidents().stream().flatMap(incident -> incident.runs().stream()))
        .hasSizeLessThan(115);
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "1, 0"})
  void aPageThatWasHeldUpIsEndedOnlyByItsOwnInput(int day, int open) {
    Pager pager = new Pager(1);
    pager.play(new Run(0, "a", 1, "F"));
    Incident decided = pager.open().findFirst().orElseThrow();
    pager.play(new Run(40, "a", day, ""));
    pager.state = Incidents.onPage(pager.state, decided, START.plusSeconds(3600));
    pager.play(new Run(70, "a", 3, ""));

    assertThat(pager.open()).hasSize(open);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void inEveryOrderNoPageIsLostOrLeftOpen(int pageAfter) {
    Random random = new Random(22);
    int owed = 0;
    for (int round = 0; round < 120; round++) {
      int gap = List.of(5, 40, 500).get(round % 3);
      List<Run> history =
          IntStream.range(0, 5)
              .mapToObj(
                  step ->
                      new Run(
                          step * gap,
                          random.nextInt(3) == 0 ? "b" : "a",
                          1 + random.nextInt(2),
                          List.of("", "", "F", "F", "G").get(random.nextInt(5))))
              .toList();
      Run repeated = history.get(random.nextInt(5));
      inEveryOrder(history, new Pager(pageAfter))
          .forEach((order, pager) -> check(history, order, pager.after(repeated), pageAfter));
      owed += streaks(history).anyMatch(streak -> streak.size() >= pageAfter) ? 1 : 0;
    }
    assertThat(owed).as("histories that owe a page").isGreaterThan(20);
  }

  private static List<Run> notRerun(List<Run> history) {
    return history.stream()
        .filter(run -> !run.error().isEmpty())
        .filter(
            run ->
                history.stream().noneMatch(later -> later.follows(run) && later.day() == run.day()))
        .toList();
  }

  private static boolean isPassed(Run failure, List<Run> history) {
    return history.stream().anyMatch(later -> later.follows(failure));
  }

  /** The failures in a row of each input, and those of each table since its last success. */
  private static Stream<List<Run>> streaks(List<Run> history) {
    List<Run> failures = notRerun(history);
    Stream<Run> current = failures.stream().filter(run -> !isPassed(run, history));
    return Stream.concat(
        failures.stream().collect(groupingBy(run -> run.table() + run.day())).values().stream(),
        current.collect(groupingBy(Run::table)).values().stream());
  }

  private static void check(List<Run> history, List<Run> order, Pager pager, int pageAfter) {
    // Only the first few of a streak may be without a page.
    for (List<Run> streak : streaks(history).toList()) {
      assertThat(streak.stream().filter(run -> !pager.hasPageFor(run, isPassed(run, history))))
          .as("%s in %s", streak, order)
          .hasSizeLessThan(pageAfter);
    }
    List<Run> notRerun = notRerun(history);
    assertThat(pager.open())
        .as("%s", order)
        .allMatch(
            incident ->
                notRerun.stream().anyMatch(run -> incident.runs().contains("jr_" + run.minute())));
  }

  /**
   * The pager after each order of arrival. Orders that have brought it to the same state with the
   * same runs go on alike, so the first stands for them all.
   */
  private static Map<List<Run>, Pager> inEveryOrder(List<Run> history, Pager start) {
    Map<List<Run>, Pager> reached = Map.of(List.of(), start);
    for (int played = 0; played < history.size(); played++) {
      Set<List<Object>> seen = new HashSet<>();
      Map<List<Run>, Pager> further = new LinkedHashMap<>();
      reached.forEach(
          (done, before) -> {
            for (Run next : history.stream().filter(run -> !done.contains(run)).toList()) {
              List<Run> order = Stream.concat(done.stream(), Stream.of(next)).toList();
              Pager pager = before.after(next);
              if (seen.add(List.of(Set.copyOf(order), pager.state, pager.sent))) {
                further.put(order, pager);
              }
            }
          });
      reached = further;
    }
    return reached;
  }
}
