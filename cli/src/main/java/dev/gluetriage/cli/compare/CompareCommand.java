package dev.gluetriage.cli.compare;

import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.evidence.Baseline;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.slowdown.Timings;
import dev.gluetriage.triage.Triage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage compare}. */
@Command(name = "compare")
public final class CompareCommand extends GlueCommand {
  @Parameters(index = "0", paramLabel = "A")
  private String first = "";

  @Parameters(index = "1", paramLabel = "B")
  private String second = "";

  @Option(names = "--job", paramLabel = "NAME")
  private @Nullable String job;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    Triage triage = newTriage();
    // A run's id is of the other run's job, so that one is read first.
    boolean swap = RunName.isId(first) && !RunName.isId(second);
    Evidence one = read(swap ? second : first, null);
    GlueEvent event = one.source().event().orElseThrow();
    Evidence other =
        read(swap ? first : second, new RunName(event.jobName(), null, event.region()));
    Evidence a = swap ? other : one;
    Evidence b = swap ? one : other;
    Comparison comparison = new Comparison(RunDetail.of(a, triage), RunDetail.of(b, triage));
    Optional<Timing> timing =
        Timings.canTime(a) ? triage.timing(b.with(new Baseline(a))) : Optional.empty();
    format.print(console(), ComparisonReport.of(comparison, timing), "compare");
    return ANSWERED;
  }

  private Evidence read(String source, @Nullable RunName other) {
    RunName named = job == null ? other : RunName.of(job, null);
    return read(source, named, path -> Recording.read(path, meter()));
  }
}
