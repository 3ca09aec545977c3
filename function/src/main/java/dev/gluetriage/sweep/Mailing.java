package dev.gluetriage.sweep;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.AlertSender.Addressed;
import dev.gluetriage.deliver.AlertSender.Recipient;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One digest or report, of which each destination gets one message with its own routes' jobs. */
record Mailing(String key, AlertSender sender, Routing routing, IncidentStore incidents) {
  /**
   * What there is to tell.
   *
   * @param about words it for some of the jobs; empty if there is nothing to say of them
   */
  record News(Map<JobId, List<Route>> routes, Function<Set<JobId>, Optional<Bulletin>> about) {
    static final News NONE = new News(Map.of(), jobs -> Optional.empty());
  }

  /** As it was first put together, so that every try sends the same. Null if it has no news. */
  private record Message(@Nullable Bulletin bulletin) {}

  /** It asks for the news only if a destination has no message stored yet. */
  List<Addressed> messages(Supplier<News> source) {
    List<Recipient> all = readers(routing.all());
    List<Recipient> missing = all.stream().filter(to -> stored(to).isEmpty()).toList();
    if (!missing.isEmpty()) {
      store(missing, source.get());
    }
    return all.stream()
        .flatMap(
            to ->
                stored(to)
                    .map(Message::bulletin)
                    .map(own -> new Addressed(id(to), to, own))
                    .stream())
        .toList();
  }

  private void store(List<Recipient> recipients, News news) {
    Map<String, Set<JobId>> jobs = new HashMap<>();
    for (Map.Entry<JobId, List<Route>> job : news.routes().entrySet()) {
      for (Recipient to : readers(withDefault(job.getValue()))) {
        jobs.computeIfAbsent(id(to), any -> new HashSet<>()).add(job.getKey());
      }
    }
    for (Recipient to : recipients) {
      Bulletin own = Optional.ofNullable(jobs.get(id(to))).flatMap(news.about()).orElse(null);
      incidents.update(id(to), Message.class, new Message(own), UnaryOperator.identity());
    }
  }

  /** Routes that only page still lead to the stack's topic, but it may have no subscriber. */
  private List<Route> withDefault(List<Route> routes) {
    boolean onlyPage =
        routes.stream().anyMatch(route -> !route.pagers().isEmpty())
            && readers(routes).stream()
                .map(Recipient::target)
                .allMatch(to -> to.type() == DestinationType.SNS && to.setting("topic").isEmpty());
    return onlyPage
        ? Stream.concat(routes.stream(), Stream.of(routing.standard())).toList()
        : routes;
  }

  private List<Recipient> readers(List<Route> routes) {
    Stream<Target> targets = routes.stream().flatMap(route -> route.targets().stream());
    return sender.on(targets.flatMap(Target::readers).toList());
  }

  private Optional<Message> stored(Recipient to) {
    return incidents.read(id(to), Message.class);
  }

  private String id(Recipient to) {
    return Keys.message(key, to.name() + to.where());
  }
}
