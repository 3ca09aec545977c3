package dev.gluetriage.cli.check;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.GuardedWrite;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Gap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the checks of a script, and quotes the lines that they find and that are not silenced. */
final class ScriptChecks {
  private static final Pattern IGNORE =
      Pattern.compile("(?:#|//|--)\\s*+glue-triage:\\s*+ignore(?:\\s*+\\[([^]]*+)]|\\s*+$)");

  private ScriptChecks() {}

  /** Takes the script unredacted, since a mask would hide a password and may break the syntax. */
  static List<Problem> run(
      Script script,
      Map<String, String> modules,
      RunDetails job,
      Redactor redactor,
      Consumer<Gap> gaps) {
    ScriptReading reading = new ScriptReading(script, modules, job.arguments());
    Flow flow = reading.flow().orElse(null);
    reading.gaps().forEach(gaps);
    if (flow == null) {
      return List.of();
    }
    // A secret that is written in one file may be used in another.
    Map<String, String> code = flow.files().collect(toMap(SourceFile::module, SourceFile::text));
    Passwords passwords = new Passwords(flow.files());
    Redactor knowing = passwords.knownTo(redactor.knowingCode(code));
    Map<SourceFile, List<String>> shown =
        flow.files().collect(toMap(file -> file, file -> passwords.hidden(file, knowing)));
    // A function may be called with a small frame and a large one.
    Set<String> seen = new HashSet<>();
    return Stream.of(
            new SizeChecks(flow).hits(),
            new RerunChecks(flow, job).hits(),
            new EarlyDeletes(flow).hits(),
            swallowedWrites(flow),
            passwords.hits())
        .flatMap(hits -> hits)
        .distinct()
        .filter(hit -> !isSilenced(hit))
        .map(hit -> quoted(hit, requireNonNull(shown.get(hit.file()))))
        .sorted(comparing(Problem::severity).reversed())
        .filter(problem -> seen.add(problem.id() + ":" + problem.module() + ":" + problem.line()))
        .sorted(
            comparing((Problem problem) -> requireNonNullElse(problem.module(), ""))
                .thenComparingInt(problem -> requireNonNull(problem.line())))
        .toList();
  }

  /** A handler for one type of error is there on purpose. */
  private static Stream<Hit> swallowedWrites(Flow flow) {
    String id = "swallowed-exception";
    return GuardedWrite.ofAnyData(flow).stream()
        .filter(write -> write.catchesAll() && !write.mayBeReplaced() && !write.mayFailTheRun())
        .filter(write -> !write.isRecorded())
        .map(
            write ->
                new Hit(
                    write.isInUnreadFuture() ? id + "/future" : id,
                    write.file(),
                    write.handlerLine()));
  }

  private static Problem quoted(Hit hit, List<String> lines) {
    String quote = Clip.to(160, lines.get(Math.min(hit.line(), lines.size()) - 1).strip());
    return Problem.of(
        hit.key(), hit.file().isScript() ? null : hit.file().module(), hit.line(), quote);
  }

  /** A line that a backslash continues can hold no comment, so one may stand alone above. */
  private static boolean isSilenced(Hit hit) {
    SourceFile file = hit.file();
    int above = hit.line() - 1;
    while (above > 0 && file.line(above).endsWith("\\")) {
      above--;
    }
    Matcher beside = IGNORE.matcher(file.line(hit.line()));
    Matcher alone = IGNORE.matcher(above > 0 ? file.line(above).strip() : "");
    return (beside.find() && names(beside, hit)) || (alone.lookingAt() && names(alone, hit));
  }

  private static boolean names(Matcher comment, Hit hit) {
    return comment.group(1) == null
        || List.of(comment.group(1).split("[\\s,]++", -1))
            .contains(hit.key().replaceFirst("/.*", ""));
  }
}
