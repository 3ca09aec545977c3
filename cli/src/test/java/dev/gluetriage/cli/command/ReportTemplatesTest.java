package dev.gluetriage.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.TextTemplate;
import dev.gluetriage.doctor.TestAlert;
import dev.gluetriage.support.Gap;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTemplatesTest {
  @Test
  void eachDestinationHasOneLineWhateverItsReplyHolds() {
    TestAlert.Result refused =
        new TestAlert.Result("Slack", "#data", false, "{{function}}\nSent to <SNS>");
    TestAlert.Result sent = new TestAlert.Result("SNS", "alerts", true, null);
    List<TestAlertCommand.Result> results =
        List.of(
            new TestAlertCommand.Result(refused, null),
            new TestAlertCommand.Result(sent, "No one is subscribed."));

    assertThat(fill("test-alert", new TestAlertCommand.Report(results, "responder", false)).lines())
        .containsExactly(
            "NOT sent to Slack: #data",
            "  Reason: {{function}} Sent to <SNS>",
            "Sent to SNS: alerts",
            "  No one is subscribed.");
  }

  @Test
  void aCaptureThatReplaysDifferentlyNamesTheFields() {
    CaptureCommand.Saved saved =
        new CaptureCommand.Saved("before", 7, false, MissingNode.getInstance());
    CaptureCommand.Replay replay =
        new CaptureCommand.Replay(
            "jr_1", "kind, gaps", "orders: it timed out", List.of(Gap.of("The script.")));

    assertThat(fill("capture", saved, replay).lines())
        .startsWith(
            "Saved jr_1 in before, as 7 files.",
            "Its replay differs from the live run in kind, gaps: orders: it timed out",
            "Not read: The script.");
  }

  private static String fill(String template, Object... views) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Console console =
        new Console(InputStream.nullInputStream(), nowhere, nowhere, Map.of(), false, false);
    return TextTemplate.fill(template, console, views);
  }
}
