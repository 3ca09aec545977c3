package dev.gluetriage.cli.check;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Wording;
import dev.gluetriage.script.Script;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What the checks found in one job or bare script. Nothing in it is unredacted.
 *
 * @param findings the most severe first
 */
record CheckResult(
    String job, List<Problem> findings, List<String> gaps, @JsonIgnore CheckInput subject) {

  static CheckResult of(CheckInput subject, Settings settings) {
    RunDetails raw = RunDetails.from(MissingNode.getInstance(), subject.job());
    Redactor redactor = Redactor.with(settings.privacy()).knowing(raw.arguments());
    List<Problem> found = new ArrayList<>();
    List<Gap> gaps = new ArrayList<>();
    if (raw.jobKnown()) {
      String python = subject.job().at("/Command/PythonVersion").asText();
      found.addAll(new SettingChecks(Redaction.all(raw, redactor)).run(python));
    }
    Optional<Script> script = subject.script().apply(gaps::add);
    script.ifPresent(
        read ->
            found.addAll(
                ScriptChecks.run(
                    read, subject.modules().apply(gaps::add), raw, redactor, gaps::add)));
    found.sort(Comparator.comparing(Problem::severity).reversed());
    List<String> unread = Redaction.all(gaps.stream().map(Gap::text).toList(), redactor);
    return new CheckResult(Wording.oneLine(subject.name()), found, unread, subject);
  }

  /** Of a bare script that could not be read, nothing was checked. */
  boolean nothingFound() {
    return findings.isEmpty() && (gaps.isEmpty() || !subject.job().isMissingNode());
  }
}
