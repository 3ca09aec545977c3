package dev.gluetriage.respond;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Setup;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.Prices;
import dev.gluetriage.store.UsageStore;
import dev.gluetriage.support.Background;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Adds a run to its job's history for the report, from what was read anyway. Nothing that is sent
 * waits for it. It never throws, and leaves time to queue the event.
 */
record UsageRecorder(Handling handling) {
  /** A run that Glue did not describe would count as free, even if its event came again. */
  void succeeded(Evidence read) {
    if (read.run().runKnown()) {
      start(() -> withSuccess(read)).run();
    }
  }

  /** Writes in the background. Returns the wait for that, to be run once the alert is sent. */
  Runnable failed(RenderedAlert alert) {
    Day day = Day.ofFailure(handling.event(), alert.kind(), alert.run().usd());
    UnaryOperator<JobUsage> tagged =
        usage -> alert.unread().tags() ? usage : withTags(usage, alert.run().tags());
    return start(() -> usage -> tagged.apply(usage).with(handling.event().runId(), day));
  }

  private UnaryOperator<JobUsage> withSuccess(Evidence read) {
    Prices prices = handling.triage().settings().prices();
    Day day = Day.ofSuccess(read, prices);
    boolean known = read.run().jobKnown();
    return usage -> {
      JobUsage tagged = usage.hasSuccessSince(day.day()) ? usage : withFreshTags(usage);
      return (known ? tagged.with(Setup.of(read.run(), prices), day.day()) : tagged)
          .with(handling.event().runId(), day);
    };
  }

  /** No success needs its tags otherwise, so they are read only if a route goes by them. */
  private JobUsage withFreshTags(JobUsage usage) {
    if (!handling.routing().usesTagsOf(usage.job().account(), usage.job().name(), handling.now())) {
      return usage;
    }
    return handling
        .read(ReadScope.TAGS)
        .part(JobTags.class)
        .map(read -> withTags(usage, read.tags()))
        .orElse(usage);
  }

  private JobUsage withTags(JobUsage usage, Map<String, String> tags) {
    Map<String, String> wanted = new TreeMap<>(tags);
    wanted.entrySet().removeIf(tag -> !handling.routing().asksFor(tag.getKey(), tag.getValue()));
    return usage.withTags(wanted);
  }

  private Runnable start(Supplier<UnaryOperator<JobUsage>> change) {
    if (!handling.event().hasJobRun() || handling.tableFailed()) {
      return () -> {};
    }
    UsageStore store = handling.incidents().usage();
    Background<JobUsage> write =
        Background.start(
            () -> store.update(JobId.of(handling.event()), handling.now(), change.get()));
    return () ->
        write.ifReady(
            handling.budget().forRemembering(),
            error -> handling.note("not counted: " + Redactor.describe(error)));
  }
}
