package dev.gluetriage.cli.command;

import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.option.RunOptions;
import dev.gluetriage.cli.option.SuggestionOptions;
import dev.gluetriage.cli.savedlogs.SavedLogReader;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage diagnose}. */
@Command(name = "diagnose")
public final class DiagnoseCommand extends GlueCommand {
  /** Saved logs have no run to link to, so they make no Slack or SNS message. */
  enum Output {
    TEXT,
    JSON,
    HTML,
    BRIEF
  }

  @Parameters(paramLabel = "FILE")
  private List<String> sources = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT")
  private Output output = Output.TEXT;

  @Option(names = "--explain")
  private boolean explain;

  @Mixin private SuggestionOptions suggestionOptions = new SuggestionOptions();

  @Mixin private RunOptions runOptions = new RunOptions();

  @Override
  public Integer call() {
    Settings settings = readSettings();
    Format format = Format.valueOf(output.name());
    suggestionOptions.check(settings, format.showsSuggestion());
    List<RunName> runs = new ArrayList<>(runOptions.name().stream().toList());
    sources.stream().filter(RunName::isLink).map(RunName::ofLink).forEach(runs::add);
    List<Path> files =
        sources.stream().filter(source -> !RunName.isLink(source)).map(Path::of).toList();
    if (runs.size() + (files.isEmpty() ? 0 : 1) != 1) {
      throw new BadInputException(
          "name one run: by --job, by a console link, or by its saved logs; see glue-triage diagnose --help");
    }
    if (sources.contains("-") && suggestionOptions.readsStandardInput()) {
      throw new BadInputException(Words.of("suggestion.unusable.one-input"));
    }
    Evidence evidence =
        runs.isEmpty()
            ? SavedLogReader.read(files, console())
            : readWithBaseline(runs.get(0), ReplyListener.NONE, ReplyListener.NONE);
    Triage triage =
        new Triage(() -> settings, account -> settings.spokes().nameOf(account).orElse(null));
    Alert alert = triage.assess(evidence);
    Optional<Suggestion> suggestion = suggestionOptions.about(alert, evidence, triage, this);
    console().out().println(format.render(alert, evidence, triage, console(), explain, suggestion));
    return suggestionOptions.asks() && suggestion.isEmpty() ? FAILED : ANSWERED;
  }
}
