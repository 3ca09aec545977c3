package dev.gluetriage.cli.command;

import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.digest.Digest;
import dev.gluetriage.digest.DigestText;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.sweep.DailyDigest;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage digest}. The function answers, as it has the routes and the spokes' roles. */
@Command(name = "digest")
public final class DigestCommand extends StackCommand {
  @Option(names = "--links")
  private boolean links;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    DeployedFunction function = stack(DeployedFunction.TIMEOUTS).function();
    Map<String, Object> event = Map.of("detail-type", DailyDigest.REQUEST);
    DailyDigest.Reply reply =
        waitingFor(function, () -> function.ask(event, DailyDigest.Reply.class));
    Digest digest = reply.digest();
    if (digest == null) {
      throw new AwsCallException(String.valueOf(reply.problem()));
    }
    Bulletin bulletin = DigestText.of(digest, Integer.MAX_VALUE);
    format.print(console(), digest, "digest", Map.of("bulletin", bulletin, "withLinks", links));
    return ANSWERED;
  }
}
