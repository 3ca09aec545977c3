package dev.gluetriage.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.config.Privacy;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.TaskSample;
import dev.gluetriage.rules.LinearPattern;
import dev.gluetriage.support.ControlCharacters;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Hides secrets and personal data in text. */
public final class Redactor {
  public static final String MASK = Evidence.MASK;

  /** Knows no job, so it goes by names and shapes alone. */
  public static final Redactor PLAIN = new Redactor(Set.of(), List.of(), false);

  /** In a user's pattern, the group to hide if not the whole match. */
  private static final String HIDDEN_GROUP = "hide";

  /** Shorter values would match all over a log. They are still hidden next to their names. */
  private static final int SHORTEST_KNOWN = 4;

  private static final int MATCHED_INSIDE_WORDS = 8;

  private final Set<String> known;

  private final List<LinearPattern> ownPatterns;
  private final boolean hidesQuotedValues;

  private Redactor(Set<String> known, List<LinearPattern> ownPatterns, boolean hidesQuotedValues) {
    this.known = known;
    this.ownPatterns = ownPatterns;
    this.hidesQuotedValues = hidesQuotedValues;
  }

  /** Also hides what the user's own patterns match. */
  public static Redactor with(Privacy privacy) {
    return new Redactor(Set.of(), privacy.patterns(), false);
  }

  /** Also hides the secrets in these job arguments, wherever else they turn up. */
  public Redactor knowing(Map<String, String> arguments) {
    Set<String> values = new HashSet<>();
    for (Map.Entry<String, String> argument : arguments.entrySet()) {
      if (isSecret(argument.getKey(), argument.getValue())) {
        argument.getValue().lines().map(String::strip).forEach(values::add);
      }
      // A whole setting is sometimes typed as the name.
      for (String text : List.of(argument.getKey(), argument.getValue())) {
        List<Span> inside = new ArrayList<>();
        NamedSecrets.find(text, inside);
        ShapedSecrets.findUrlPasswords(text, inside);
        inside.forEach(span -> values.add(span.in(text)));
      }
    }
    Set<String> all = new HashSet<>(known);
    for (String value : values) {
      if (value.length() >= SHORTEST_KNOWN && !value.matches("(?i)true|false|null|none")) {
        String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
        all.addAll(List.of(value, URLEncoder.encode(value, UTF_8), escaped));
      }
    }
    return new Redactor(all, ownPatterns, hidesQuotedValues);
  }

  /** Knows the run's secret arguments. If they are unread, it hides every quoted value. */
  public static Redactor of(Evidence evidence, Privacy privacy) {
    Redactor redactor = new Redactor(Set.of(), privacy.patterns(), evidence.argumentsUnread());
    List<JsonNode> replies = new ArrayList<>(evidence.earlierRuns().successes());
    replies.addAll(List.of(evidence.run().runJson(), evidence.run().jobJson()));
    for (JsonNode reply : replies) {
      for (String field : RedactedJson.ARGUMENTS) {
        redactor = redactor.knowing(RunDetails.texts(reply.path(field)));
      }
    }
    return redactor;
  }

  public RunDetails run(RunDetails run) {
    return RunDetails.from(
        RedactedJson.ofGlue(run.runJson(), this), RedactedJson.ofGlue(run.jobJson(), this));
  }

  /** A command must repeat an argument exactly, even a delimiter that is a control character. */
  public String argument(String name, String value) {
    if (isSecret(name, value)) {
      return MASK;
    }
    String redacted = masked(value, Form.ARGUMENT);
    return redacted.equals(ControlCharacters.strip(value)) ? value : redacted;
  }

  private static boolean isSecret(String name, String value) {
    return SecretNames.settingHoldsSecret(name) && !SecretNames.isReference(name, value);
  }

  /** Names an exception and where it was thrown. Its message may hold anything, so it stays out. */
  public static String describe(Throwable error) {
    return error.getClass().getSimpleName()
        + Stream.of(error.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.gluetriage."))
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
  }

  public String text(String raw) {
    return masked(raw, Form.TEXT);
  }

  /** A secret of several lines leaves them empty, so none is renumbered. */
  public String lines(String raw) {
    return masked(raw, Form.LINES);
  }

  /** Like {@link #lines}, for text that is all code. */
  public String script(String raw) {
    return masked(raw, Form.SCRIPT);
  }

  private enum Form {
    TEXT,
    LINES,
    SCRIPT,
    ARGUMENT
  }

  private List<Span> find(String text, Form form) {
    List<Span> spans = new ArrayList<>();
    findKnown(text, spans);
    NamedSecrets.find(text, spans);
    ShapedSecrets.findUrlPasswords(text, spans);
    ShapedSecrets.findOthers(text, spans);
    PersonalIds.find(text, spans);
    ownPatterns.forEach(
        pattern ->
            pattern.forEachMatch(
                text, HIDDEN_GROUP, (start, end) -> spans.add(new Span(start, end))));
    if (form == Form.SCRIPT) {
      CodeSecrets.findInScript(text, spans);
    } else if (form != Form.ARGUMENT) {
      CodeSecrets.findInLog(text, spans);
      RowValues.find(text, spans);
      if (hidesQuotedValues) {
        QuotedValues.find(text, spans);
      }
    }
    return spans;
  }

  private String masked(String raw, Form form) {
    String text = ControlCharacters.strip(raw);
    boolean keepLines = form == Form.LINES || form == Form.SCRIPT;
    List<Span> spans = find(text, form);
    spans.removeIf(span -> span.start() >= span.end());
    // A recording is redacted when it is made and again when it is read, to the same text.
    spans.removeIf(
        span -> text.startsWith(MASK, span.start()) && span.end() <= span.start() + MASK.length());
    spans.sort(Comparator.comparingInt(Span::start));
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Span span : spans) {
      if (span.start() > done || result.isEmpty()) {
        result.append(text, done, span.start()).append(MASK);
      }
      if (keepLines && span.end() > done) {
        result.append(
            text.substring(Math.max(done, span.start()), span.end()).replaceAll("[^\\n]++", ""));
      }
      done = Math.max(done, span.end());
    }
    return result.append(text, done, text.length()).toString();
  }

  private void findKnown(String text, List<Span> spans) {
    for (String value : known) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length())) {
        int end = at + value.length();
        // A weak password, such as "postgres", is also part of many an innocent name.
        boolean distinctive = value.length() >= MATCHED_INSIDE_WORDS && !value.matches("[a-z]++");
        boolean inPackageName =
            text.startsWith(".", at - 1) && text.startsWith(".", end) && isWordAt(text, end + 1);
        if (distinctive || !(isWordAt(text, at - 1) || isWordAt(text, end) || inPackageName)) {
          spans.add(new Span(at, end));
        }
      }
      // Glue cuts long messages, and may cut one in the middle of a secret.
      for (int length = value.length() - 1; length >= SHORTEST_KNOWN; length--) {
        if (text.regionMatches(text.length() - length, value, 0, length)) {
          spans.add(new Span(text.length() - length, text.length()));
          break;
        }
      }
    }
  }

  private static boolean isWordAt(String text, int index) {
    return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }

  public LogStream stream(LogStream stream) {
    List<LogRecord> records =
        stream.records().stream().map(record -> record.withText(text(record.text()))).toList();
    Activity activity = stream.activity();
    Map<Long, TaskSample> tasks = new TreeMap<>(activity.tasks());
    // Only the file of a task that did not finish is ever named.
    tasks.replaceAll((id, task) -> task.load().file().isEmpty() ? task : withFileRedacted(task));
    return new LogStream(
        stream.group(),
        stream.name(),
        stream.place(),
        records,
        new Activity(
            tasks, activity.stages(), activity.tallies(), activity.plans().withSources(this::text)),
        stream.lastTime());
  }

  private TaskSample withFileRedacted(TaskSample task) {
    boolean finished = task.outcome() == TaskSample.Outcome.FINISHED;
    return task.with(task.load().withFile(finished ? "" : text(task.load().file())));
  }
}
