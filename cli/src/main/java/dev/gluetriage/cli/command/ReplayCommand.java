package dev.gluetriage.cli.command;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.option.AwsCommand;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.option.SuggestionOptions;
import dev.gluetriage.cli.recording.Recording;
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

/** {@code glue-triage replay}. */
@Command(name = "replay")
public final class ReplayCommand extends AwsCommand {
  @Parameters(arity = "1..*", paramLabel = "PATH")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT")
  private Format format = Format.TEXT;

  @Option(names = "--send")
  private boolean send;

  @Option(names = "--explain")
  private boolean explain;

  @Mixin private SuggestionOptions suggestionOptions = new SuggestionOptions();

  @Mixin private SettingsOption settingsOption = new SettingsOption();

  @Override
  public Integer call() {
    Settings settings = settingsOption.read(console());
    Triage triage =
        new Triage(
            () -> settings,
            account -> settings.spokes().nameOf(account).orElse(settings.accountName()));
    Optional<ReplaySender> sender =
        send
            ? Optional.of(
                new ReplaySender(
                    console(), triage, region -> connect(region, AwsClients.Timeouts.USUAL)))
            : Optional.empty();
    if (format == Format.HTML && (paths.size() > 1 || send)) {
      throw new BadInputException(
          "--format html makes one page, so it takes one recording and no --send");
    }
    suggestionOptions.check(settings, send || format.showsSuggestion());
    if (suggestionOptions.isWanted() && paths.size() > 1) {
      throw new BadInputException(
          Words.of(
              suggestionOptions.asks() ? "asking.command.one-run" : "suggestion.unusable.one-run"));
    }
    // A message links to its run, which takes the account and the Region of an event.
    boolean needsEvent = send || format.isRequest();

    // Every path is read first, so that a bad one stops the command before anything is sent.
    List<Evidence> runs = new ArrayList<>();
    for (Path path : paths) {
      runs.add(needsEvent ? Recording.read(path, meter()) : Recording.readAnyRun(path, meter()));
    }
    String separator = "";
    boolean unanswered = false;
    for (Evidence run : runs) {
      Alert alert = triage.assess(run);
      Optional<Suggestion> suggestion = suggestionOptions.about(alert, run, triage, this);
      unanswered |= suggestionOptions.asks() && suggestion.isEmpty();
      console()
          .out()
          .println(separator + format.render(alert, run, triage, console(), explain, suggestion));
      separator =
          format == Format.TEXT || format == Format.BRIEF
              ? "\n" + "─".repeat(console().width()) + "\n\n"
              : "";
      sender.ifPresent(sending -> sending.play(run));
      sender.ifPresent(sending -> suggestion.ifPresent(given -> sending.follow(run, given)));
    }
    return sender.map(ReplaySender::finish).orElse(true) && !unanswered ? ANSWERED : FAILED;
  }
}
