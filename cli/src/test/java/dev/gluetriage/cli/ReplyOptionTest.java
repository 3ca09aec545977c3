package dev.gluetriage.cli;

import static dev.gluetriage.cli.Cli.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplyOptionTest {
  private static final Path RUN = ProductionRunsTest.RUNS.resolve("exam-essay-moderation");
  private static final String HINT = "F.broadcast(essays)";
  private static final String REPLY =
      """
      Here is my answer.
      ```json
      {"why": "<b>Too large</b> <!channel>", "fix": "Drop the hint. See https://example.test",
       "kind": "unknown", "rerunSafe": "no", "line": 9999,
       "edits": [{"file": "script", "old": "F.broadcast(essays)", "new": "essays"}]}
      ```
      """;

  @TempDir Path folder;

  @Test
  void aReplyAddsOneFieldAndChangesNoOther() {
    ObjectNode plain = (ObjectNode) Cli.run("replay", RUN, "--format", "json").json();
    ObjectNode answered =
        (ObjectNode) Cli.withInput(REPLY, "replay", RUN, "--format", "json", "--reply", "-").json();

    assertThat(plain.remove("suggestion").isNull()).isTrue();
    assertThat(answered.remove("suggestion").toString())
        .contains("\"line\":null", "\"changesOutput\":false", "\"withheld\":null", "join(essays")
        .doesNotContain("example.test", "channel");
    assertThat(answered).isEqualTo(plain);
  }

  @Test
  void textAndHtmlMarkItAsAModels() throws IOException {
    Path saved =
        Files.writeString(folder.resolve("reply.txt"), REPLY.replace("\n", "\r\n"), UTF_16);

    assertThat(Cli.run("replay", RUN, "--reply", saved).out())
        .containsSubsequence("Suggestion from a model: not tested", "Drop the hint", "--suggested");
    assertThat(Cli.run("replay", RUN, "--reply", saved, "--format", "html").out())
        .contains("<h2>Suggestion from a model: not tested</h2>")
        .doesNotContain("<b>Too");
  }

  @Test
  void aReplyThatCannotBeUsedIsRefusedWithItsCause() throws IOException {
    Path cut = Files.writeString(folder.resolve("cut.txt"), REPLY.substring(0, 90));
    Path quiet = Files.writeString(folder.resolve("quiet.yaml"), "quoteLogs: false");

    assertRefused(Cli.run("replay", RUN, "--reply", cut), "cut.txt", "cut short");
    assertRefused(Cli.run("replay", RUN, RUN, "--reply", cut), "one run");
    assertRefused(Cli.run("replay", RUN, "--format", "brief", "--config", quiet), "quoteLogs");
    assertRefused(Cli.withInput(REPLY, "fix", RUN, "--reply", "-"), "--suggested");
  }

  @Test
  void fixChecksThePatchAgainForTheUsersCopy() throws IOException {
    String script = "\uFEFF# Licence\n" + Files.readString(RUN.resolve("script.py"));
    Path file = Files.writeString(folder.resolve("job.py"), script.replace("\n", "\r\n"));
    Object[] command = {"fix", RUN, "--suggested", "--reply", "-", "--script", file, "--write"};

    assertThat(Cli.withInput(REPLY, command).err()).contains("glue-triage compare");
    assertThat(file).hasContent(script.replace(HINT, "essays").replace("\n", "\r\n"));
    assertThat(Cli.withInput(REPLY, command).err()).contains("has this patch already");

    Files.writeString(file, script + "again = " + HINT + "\n");
    assertRefused(Cli.withInput(REPLY, command), "several places");
    assertThat(file).content().startsWith(script);
  }
}
