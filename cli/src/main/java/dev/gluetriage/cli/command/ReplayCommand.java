package dev.gluetriage.cli.command;

import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.option.SuggestionOptions;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.settings.Settings;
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
public final class ReplayCommand extends Subcommand {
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
        send ? Optional.of(new ReplaySender(console(), triage)) : Optional.empty();
    if (format == Format.HTML && (paths.size() > 1 || send)) {
      throw new BadInputException(
          "--format html makes one page, so it takes one recording and no --send");
    }
    if (suggestionOptions.hasReply() && paths.size() > 1) {
      throw new BadInputException(Words.of("suggestion.unusable.one-run"));
    }
    // A message links to its run, which takes the account and the Region of an event.
    boolean needsEvent = send || format.isRequest();

    // Every path is read first, so that a bad one stops the command before anything is sent.
    List<Evidence> runs = new ArrayList<>();
    for (Path path : paths) {
      runs.add(needsEvent ? Recording.read(path, meter()) : Recording.readAnyRun(path, meter()));
    }
    String separator = "";
    for (Evidence run : runs) {
      console()
          .out()
          .println(separator + format.render(run, triage, console(), explain, suggestionOptions));
      separator =
          format == Format.TEXT || format == Format.BRIEF
              ? "\n" + "─".repeat(console().width()) + "\n\n"
              : "";
      sender.ifPresent(sending -> sending.play(run));
    }
    return sender.map(ReplaySender::finish).orElse(true) ? ANSWERED : FAILED;
  }
}
