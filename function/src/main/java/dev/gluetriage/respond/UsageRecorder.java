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
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Adds a run to its job's history for the report, from what was read anyway. It comes after all
 * that is sent, never throws, and leaves time to queue the event.
 */
record UsageRecorder(Handling handling) {
  void succeeded(Evidence read) {
    store(
        () -> {
          Prices prices = handling.triage().settings().prices();
          Day day = Day.ofSuccess(read, prices);
          return usage -> {
            JobUsage tagged = usage.hasSuccessSince(day.day()) ? usage : withFreshTags(usage);
            boolean known = read.run().runKnown() && read.run().jobKnown();
            return (known ? tagged.with(Setup.of(read.run(), prices), day.day()) : tagged)
                .with(handling.event().runId(), day);
          };
        });
  }

  void failed(RenderedAlert alert) {
    Day day = Day.ofFailure(handling.event(), alert.kind(), alert.run().usd());
    store(
        () ->
            usage ->
                (alert.unread().tags() ? usage : withTags(usage, alert.run().tags()))
                    .with(handling.event().runId(), day));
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

  private void store(Supplier<UnaryOperator<JobUsage>> change) {
    Deadline deadline = handling.budget().forRemembering();
    if (handling.event().hasJobRun() && !handling.tableFailed() && !deadline.passed()) {
      Background.start(
              () ->
                  handling
                      .incidents()
                      .usage()
                      .update(JobId.of(handling.event()), handling.now(), change.get()))
          .ifReady(deadline, error -> handling.note("not counted: " + Redactor.describe(error)));
    }
  }
}
