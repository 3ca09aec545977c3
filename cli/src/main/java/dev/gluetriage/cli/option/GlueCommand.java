package dev.gluetriage.cli.option;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** A command that reads jobs and runs from Glue itself, and so needs no deployment. */
public abstract class GlueCommand extends AwsCommand {
  @Mixin private SettingsOption settingsOption = new SettingsOption();

  protected Settings readSettings() {
    return settingsOption.read(console());
  }

  /** Reads the settings. Its alerts name no account. */
  protected Triage newTriage() {
    Settings settings = readSettings();
    return new Triage(null, () -> settings);
  }

  protected LiveGlue glue() {
    return new LiveGlue(connect(null, AwsClients.Timeouts.USUAL));
  }

  /** Reads a console link, the id of a run of that job, or else a recording. */
  protected Evidence read(
      String source, @Nullable RunName job, Function<Path, Evidence> recording) {
    if (RunName.isLink(source)) {
      return readLive(RunName.ofLink(source));
    }
    if (!RunName.isId(source)) {
      return recording.apply(Path.of(source));
    }
    if (job == null) {
      throw RunName.needsJob("a run's id");
    }
    return readLive(new RunName(job.job(), source, job.region()));
  }

  protected Evidence readLive(RunName name) {
    return readLive(name, glue -> glue.collect(glue.find(name), ReplyListener.NONE));
  }

  /** For a success, also reads its baseline. */
  protected Evidence readWithBaseline(RunName name, ReplyListener own, ReplyListener baseline) {
    return readLive(name, glue -> glue.withBaseline(glue.collect(glue.find(name), own), baseline));
  }

  private Evidence readLive(RunName name, Function<LiveGlue, Evidence> reading) {
    LiveGlue glue = new LiveGlue(connect(name.region(), AwsClients.Timeouts.USUAL));
    String doing = "Reading " + name.job() + " from AWS";
    return meter().during(doing, () -> reading.apply(glue));
  }
}
