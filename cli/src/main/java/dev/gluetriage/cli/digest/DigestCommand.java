package dev.gluetriage.cli.digest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.digest.Digest;
import dev.gluetriage.digest.DigestText;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.support.Json;
import dev.gluetriage.sweep.DailyDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage digest}. The function answers, as it has the routes and the spokes' roles. */
@Command(
    name = "digest",
    description =
        "Show what is still broken in every account, and what recovered and was lost in the last 24 hours. It sends nothing.",
    footer = {"  glue-triage digest", "  glue-triage digest --profile hub --format json"})
public final class DigestCommand extends StackCommand {
  @Option(names = "--links", description = "Put a link to its last failed run under each job.")
  private boolean links;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    DeployedStack stack = stack(DeployedFunction.TIMEOUTS);
    DeployedFunction function =
        new DeployedFunction(stack.aws(), stack.output(OutputNames.FUNCTION));
    JsonNode json =
        waitingFor(function, () -> function.invoke(Map.of("detail-type", DailyDigest.REQUEST)));
    DailyDigest.Reply reply = Json.MAPPER.convertValue(json, DailyDigest.Reply.class);
    Digest digest = reply.digest();
    if (digest == null) {
      throw reply.problem() == null
          ? function.unanswered("gave no digest", json)
          : new AwsCallException(reply.problem());
    }
    format.print(console(), () -> text(DigestText.of(digest, Integer.MAX_VALUE)), () -> digest);
    return ANSWERED;
  }

  private String text(Bulletin bulletin) {
    List<String> lines = new ArrayList<>(List.of(bulletin.title()));
    for (Bulletin.Section section : bulletin.sections()) {
      boolean list = !section.heading().isEmpty();
      lines.add(list ? "\n" + section.heading() : "");
      for (Bulletin.Line line : section.lines()) {
        lines.add(
            list
                ? "  " + console().wrapped("    ", line.text()).stripLeading()
                : console().wrapped(line.text()));
        if (links && line.link() != null) {
          lines.add("    " + line.link());
        }
      }
    }
    return String.join("\n", lines);
  }
}
