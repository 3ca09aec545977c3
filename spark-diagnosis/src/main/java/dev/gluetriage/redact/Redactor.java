package dev.gluetriage.redact;

import dev.gluetriage.rules.LinearPattern;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Hides secrets and personal data in text. */
public final class Redactor {
  public static final String MASK = Mask.TEXT;

  /** Knows no job, so it goes by names and shapes alone. */
  public static final Redactor PLAIN = with(Privacy.DEFAULTS);

  /** In a user's pattern, the group to hide if not the whole match. */
  private static final String HIDDEN_GROUP = "hide";

  private final List<LinearPattern> ownPatterns;
  private final boolean hidesQuotedValues;
  private final KnownValues known;

  /** What is secret in the job's code, to be hidden in a traceback's lines of source. */
  private final KnownValues literals;

  private final List<ScriptSecrets> code;
  private final NameMasks names = new NameMasks();

  private Redactor(
      List<LinearPattern> ownPatterns,
      boolean hidesQuotedValues,
      KnownValues known,
      List<ScriptSecrets> code) {
    this.ownPatterns = ownPatterns;
    this.hidesQuotedValues = hidesQuotedValues;
    this.known = known;
    this.code = code;
    this.literals =
        KnownValues.NONE.plus(code.stream().flatMap(found -> found.literals().stream()).toList());
  }

  /** Also hides what the user's own patterns match. */
  public static Redactor with(Privacy privacy) {
    return new Redactor(privacy.patterns(), false, KnownValues.NONE, List.of());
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
        TextSecrets.findCredentials(text, inside);
        inside.forEach(span -> values.add(span.in(text)));
        inside.forEach(span -> values.add(Encodings.percentDecoded(span.in(text))));
      }
    }
    values.removeIf(value -> MASK.contains(value) || Mask.isIn(value));
    return values.isEmpty()
        ? this
        : new Redactor(ownPatterns, hidesQuotedValues, known.plus(values), code);
  }

  /** Also hides the secrets that are written in these files, which it takes by module. */
  public Redactor knowingCode(Map<String, String> sources) {
    Map<String, String> clean = new TreeMap<>(sources);
    clean.replaceAll((module, text) -> ControlCharacters.strip(text));
    if (clean.values().stream().allMatch(text -> secretsIn(text).isPresent())) {
      return this;
    }
    ScriptSecrets found = ScriptSecrets.of(clean);
    return new Redactor(
        ownPatterns, hidesQuotedValues, known.plus(found.distinctive()), Lists.plus(code, found));
  }

  /** For a job whose arguments could not be read: any quoted value could be one of its secrets. */
  public Redactor hidingQuotedValues(boolean hides) {
    return new Redactor(ownPatterns, hides, known, code);
  }

  /** A command must repeat an argument exactly, even a delimiter that is a control character. */
  public String argument(String name, String value) {
    if (isSecret(name, value)) {
      return MASK;
    }
    String redacted = masked(value, this::findInArgument, false);
    return redacted.equals(ControlCharacters.strip(value)) ? value : redacted;
  }

  /** Whether a variable, a key or a parameter of this name is sure to hold a secret. */
  public static boolean namesASecret(String name) {
    return name.matches("[\\w.-]++") && SecretNames.isSurelySecret(name);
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
    return masked(raw, this::findInLog, false);
  }

  /** A secret of several lines leaves them empty, so none is renumbered. */
  public String lines(String raw) {
    return masked(raw, this::findInLog, true);
  }

  /** A script with all its lines, which parses if the original does. */
  public String script(String raw) {
    String text = ControlCharacters.strip(raw);
    ScriptSecrets.InFile found = secretsIn(text).orElse(null);
    if (found == null) {
      return knowingCode(Map.of("", text)).script(text);
    }
    List<Span> spans = new ArrayList<>(found.spans());
    findValues(text, spans);
    Encodings.find(text, this::findValues, spans);
    return found.layout().masked(text, spans, names.forText(text));
  }

  private Optional<ScriptSecrets.InFile> secretsIn(String text) {
    return code.stream().flatMap(found -> found.in(text).stream()).findFirst();
  }

  /** For a role's or an owner's name, which is no secret unless the user's patterns say so. */
  public String name(String raw) {
    return masked(raw, this::findOwn, false);
  }

  private void findInArgument(String text, List<Span> spans) {
    findValues(text, spans);
    findByForm(text, spans);
  }

  private void findByForm(String text, List<Span> spans) {
    TextSecrets.find(text, spans);
    Encodings.find(text, this::findDecoded, spans);
  }

  private void findInLog(String text, List<Span> spans) {
    findValues(text, spans);
    LibraryFrames.findAround(text, this::findInMessages, spans);
  }

  private void findInMessages(String text, List<Span> spans) {
    findByForm(text, spans);
    CodeSecrets.findInLog(text, spans);
    if (!code.isEmpty()) {
      CodeSecrets.sourceLines(text).forEach(lines -> literals.find(text, lines, spans));
    }
    RowValues.find(text, spans);
    if (hidesQuotedValues) {
      QuotedValues.find(text, spans);
    }
  }

  private void findDecoded(String text, List<Span> spans) {
    findValues(text, spans);
    NamedSecrets.find(text, spans);
    ShapedSecrets.URL_PASSWORDS.find(text + "\n", spans);
  }

  private void findValues(String text, List<Span> spans) {
    known.find(text, spans);
    findOwn(text, spans);
  }

  private void findOwn(String text, List<Span> spans) {
    for (LinearPattern pattern : ownPatterns) {
      pattern.forEachMatch(text, HIDDEN_GROUP, (start, end) -> spans.add(new Span(start, end)));
    }
  }

  private static String masked(String raw, BiConsumer<String, List<Span>> find, boolean keepLines) {
    String text = ControlCharacters.strip(raw);
    List<Span> spans = new ArrayList<>();
    find.accept(text, spans);
    BitSet hidden = new BitSet();
    // A recording is redacted when it is made and again when it is read, to the same text.
    spans.stream()
        .filter(span -> span.length() > 0 && !isInMask(text, span))
        .forEach(span -> hidden.set(span.start(), span.end()));
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(done)) {
      result.append(text, done, start).append(MASK);
      done = hidden.nextClearBit(start);
      result.append(keepLines ? text.substring(start, done).replaceAll("[^\\n]++", "") : "");
    }
    return result.append(text, done, text.length()).toString();
  }

  private static boolean isInMask(String text, Span span) {
    for (int start = span.start(); start + MASK.length() >= span.end(); start--) {
      if (text.startsWith(MASK, start)) {
        return true;
      }
    }
    return false;
  }
}
