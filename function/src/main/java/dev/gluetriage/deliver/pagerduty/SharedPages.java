package dev.gluetriage.deliver.pagerduty;

import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The pages at one service for one reason. When many jobs fail together, the first few get a page
 * each. The rest share one, which stays open until the last of them is well.
 *
 * @param alone the latest incidents that got a page of their own
 */
record SharedPages(List<Member> alone, List<Page> pages) {
  static final SharedPages NONE = new SharedPages(List.of(), List.of());

  private static final int MOST_ALONE = 3;
  private static final long WINDOW = Duration.ofMinutes(5).toMillis();

  record Member(String incident, long time) {}

  /** One with no incidents left takes no more, and has only to be resolved. */
  record Page(String key, long lastJoined, List<String> incidents) {}

  SharedPages joinedBy(String incident, long now) {
    List<Member> recent = alone.stream().filter(member -> now - member.time() < WINDOW).toList();
    if (keyOf(incident).isPresent()
        || alone.stream().anyMatch(member -> member.incident().equals(incident))) {
      return this;
    }
    Page page =
        pages.stream()
            .filter(open -> !open.incidents().isEmpty() && now - open.lastJoined() < WINDOW)
            .findFirst()
            .orElse(new Page("glue-triage/shared/" + Hash.of(incident), now, List.of()));
    if (page.incidents().isEmpty() && recent.size() < MOST_ALONE) {
      return new SharedPages(Lists.plus(recent, new Member(incident, now)), pages);
    }
    return new SharedPages(
        recent,
        Lists.plus(
            without(List.of(page.key())).pages,
            new Page(page.key(), now, Lists.plus(page.incidents(), incident))));
  }

  /** Empty if the incident has a page of its own. */
  Optional<String> keyOf(String incident) {
    return pages.stream()
        .filter(page -> page.incidents().contains(incident))
        .map(Page::key)
        .findFirst();
  }

  SharedPages leftBy(String incident) {
    List<Page> rest = new ArrayList<>();
    for (Page page : pages) {
      rest.add(
          new Page(
              page.key(),
              page.lastJoined(),
              page.incidents().stream().filter(other -> !other.equals(incident)).toList()));
    }
    return new SharedPages(alone, rest);
  }

  List<String> toResolve() {
    return pages.stream().filter(page -> page.incidents().isEmpty()).map(Page::key).toList();
  }

  SharedPages without(List<String> keys) {
    return new SharedPages(
        alone, pages.stream().filter(page -> !keys.contains(page.key())).toList());
  }
}
