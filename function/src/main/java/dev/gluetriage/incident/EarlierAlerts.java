package dev.gluetriage.incident;

import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.incident.JobStatus.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Carries the open pages and cards of release 0.3, which had an item each, into a job's state. */
final class EarlierAlerts {
  private static final List<String> DESTINATIONS = List.of("PagerDuty", "Teams", "SNS", "E-mail");

  private record Item(List<Entry> entries) {}

  /** The failures of one input, of which the latest has this start. */
  private record Entry(Address address, String key, long started, String state, String headline) {}

  private EarlierAlerts() {}

  /** Reads them, and gives the change that adds them to a state that does not have them yet. */
  static UnaryOperator<JobStatus> of(String jobKey, IncidentStore table) {
    List<UnaryOperator<JobStatus>> additions = new ArrayList<>();
    for (String destination : DESTINATIONS) {
      table.read("open#" + destination + "#" + jobKey, Item.class).stream()
          .flatMap(item -> item.entries().stream())
          .forEach(
              entry -> additions.add(state -> state.with(incident(entry, destination, state))));
    }
    return state -> {
      JobStatus result = state;
      for (UnaryOperator<JobStatus> addition :
          state.migrated() ? List.<UnaryOperator<JobStatus>>of() : additions) {
        result = addition.apply(result);
      }
      return result.asMigrated();
    };
  }

  /** No later failure joins it, since it has no route's audience. */
  private static Incident incident(Entry entry, String destination, JobStatus state) {
    List<String> runs =
        state.failures().stream()
            .filter(failure -> failure.started() == entry.started())
            .map(Failure::runId)
            .toList();
    return new Incident(
        entry.key(),
        destination + entry.address().id(),
        "",
        entry.state(),
        entry.headline(),
        runs,
        1,
        entry.started(),
        entry.key(),
        entry.started(),
        Incident.Phase.OPEN,
        List.of(
            new Notice(
                destination,
                entry.address(),
                destination.equals("PagerDuty") ? entry.key() : "",
                "")));
  }
}
