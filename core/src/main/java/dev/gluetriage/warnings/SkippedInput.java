package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.choice.FixChooser;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.support.Words;
import java.util.List;

/** An error that a successful crawl logged, and went on from. */
record SkippedInput(Finding finding, Job job, OwnRules rules) implements Risk {
  @Override
  public Kind kind() {
    return finding.kind();
  }

  @Override
  public String what() {
    return Words.of("warnings.crawl.what");
  }

  @Override
  public String verdict() {
    return Words.of("warnings.crawl.verdict");
  }

  @Override
  public String text() {
    return Words.of("warnings.crawl.text", "summary", finding.summary());
  }

  @Override
  public List<Fix> fixes() {
    return FixChooser.of(finding, List.of(), job, rules).fixes();
  }

  @Override
  public Risk withoutQuotes() {
    return new SkippedInput(finding.withoutQuotes(), job, rules);
  }
}
