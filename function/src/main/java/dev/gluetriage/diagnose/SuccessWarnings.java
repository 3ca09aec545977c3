package dev.gluetriage.diagnose;

import dev.gluetriage.advise.Job;
import dev.gluetriage.advise.Risk;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.rules.OwnRules;
import java.util.List;

/** What is wrong with a run that succeeded, or soon will be. */
public final class SuccessWarnings {
  private SuccessWarnings() {}

  /**
   * Empty for a healthy run, and for one that did not succeed.
   *
   * @param quotes whether text from the logs may be shown
   */
  public static List<Risk> of(Evidence evidence, Job job, OwnRules rules, boolean quotes) {
    if (!evidence.source().succeeded()) {
      return List.of();
    }
    return evidence.source().crawler()
        ? ofCrawl(evidence, job, rules, quotes)
        : Risk.of(job, evidence.metrics(), evidence.earlierRuns().trend());
  }

  private static List<Risk> ofCrawl(Evidence evidence, Job job, OwnRules rules, boolean quotes) {
    if (evidence.part(Crawl.class).orElse(Crawl.UNKNOWN).problems().isEmpty()) {
      return List.of();
    }
    return new CrawlDiagnoser(evidence, rules.catalogue())
            .passedOver()
            .map(found -> quotes ? found : found.withoutQuotes())
            .map(
                found ->
                    new Risk(
                        found.kind(),
                        "it logged an error",
                        found.summary() + " What it could not read is missing from the catalog.",
                        List.of(),
                        FixChooser.of(found, job, rules).fixes()))
            .stream()
            .toList();
  }
}
