package dev.gluetriage.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The built-in catalogue as it ships: its values in a row, with each list's length before its
 * items. Only the build that wrote it reads it, so the layout is free to change.
 */
final class PackedRules {
  static final String RESOURCE = "rules.packed";

  private static final String SEPARATOR = "\0";
  private static final String NONE = "";

  private PackedRules() {}

  /** Unpacked on first use. */
  static final class BuiltIn {
    static final Catalogue CATALOGUE = load();

    private BuiltIn() {}

    private static Catalogue load() {
      try (InputStream packed = PackedRules.class.getResourceAsStream("/" + RESOURCE)) {
        byte[] bytes = requireNonNull(packed, "Maven's build writes " + RESOURCE).readAllBytes();
        return new Reader(List.of(new String(bytes, UTF_8).split(SEPARATOR, -1)).iterator())
            .catalogue();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static byte[] pack(Catalogue catalogue) {
    Writer writer = new Writer(new ArrayList<>());
    writer.catalogue(catalogue);
    return String.join(SEPARATOR, writer.values()).getBytes(UTF_8);
  }

  private record Writer(List<String> values) {
    void catalogue(Catalogue catalogue) {
      list(catalogue.rules(), this::rule);
      list(catalogue.harmless(), this::harmless);
      list(
          catalogue.details().entrySet(),
          detail -> {
            text(detail.getKey());
            patterns(detail.getValue());
          });
    }

    void rule(Rule rule) {
      text(rule.id());
      text(rule.kind().name());
      text(rule.rank().name());
      text(rule.confidence().name());
      text(rule.rerun().name());
      text(rule.cause() == null ? NONE : rule.cause().name());
      list(rule.where(), place -> text(place.name()));
      List.of(rule.match(), rule.unless(), rule.context(), rule.extract()).forEach(this::patterns);
      text(rule.summary().text());
      list(rule.fixes(), this::fix);
      List.of(rule.wontHelp(), rule.examples(), rule.nearMisses()).forEach(this::texts);
    }

    void harmless(Harmless entry) {
      text(entry.id());
      patterns(entry.match());
      texts(entry.examples());
      texts(entry.nearMisses());
    }

    void fix(FixSpec fix) {
      text(fix instanceof FixSpec.Computed computed ? computed.advice().name() : NONE);
      if (fix instanceof FixSpec.Written written) {
        text(written.title().text());
        text(written.detail().text());
        text(written.snippet() == null ? NONE : written.snippet().text());
        text(String.valueOf(written.changesOutput()));
      }
    }

    void patterns(List<LinearPattern> patterns) {
      list(
          patterns,
          pattern -> {
            text(pattern.toString());
            texts(pattern.words());
          });
    }

    void texts(List<String> texts) {
      list(texts, this::text);
    }

    <T> void list(Collection<T> items, Consumer<T> write) {
      text(String.valueOf(items.size()));
      items.forEach(write);
    }

    void text(String value) {
      values.add(value);
    }
  }

  private record Reader(Iterator<String> values) {
    Catalogue catalogue() {
      List<Rule> rules = list(this::rule);
      List<Harmless> harmless = list(() -> new Harmless(text(), patterns(), texts(), texts()));
      Map<String, List<LinearPattern>> details = new LinkedHashMap<>();
      for (int left = count(); left > 0; left--) {
        details.put(text(), patterns());
      }
      return new Catalogue(rules, harmless, details);
    }

    Rule rule() {
      String id = text();
      Kind kind = Kind.valueOf(text());
      Rank rank = Rank.valueOf(text());
      Confidence confidence = Confidence.valueOf(text());
      Rerun rerun = Rerun.valueOf(text());
      String cause = text();
      return new Rule(
          id,
          kind,
          rank,
          confidence,
          rerun,
          cause.equals(NONE) ? null : Cause.valueOf(cause),
          list(() -> Place.valueOf(text())),
          patterns(),
          patterns(),
          patterns(),
          patterns(),
          new Template(text()),
          list(this::fix),
          texts(),
          texts(),
          texts());
    }

    FixSpec fix() {
      String advice = text();
      if (!advice.equals(NONE)) {
        return new FixSpec.Computed(Advice.valueOf(advice));
      }
      Template title = new Template(text());
      Template detail = new Template(text());
      String snippet = text();
      return new FixSpec.Written(
          title,
          detail,
          snippet.equals(NONE) ? null : new Template(snippet),
          Boolean.parseBoolean(text()));
    }

    List<LinearPattern> patterns() {
      return list(() -> new LinearPattern(text(), texts()));
    }

    List<String> texts() {
      return list(this::text);
    }

    <T> List<T> list(Supplier<T> read) {
      List<T> items = new ArrayList<>();
      for (int left = count(); left > 0; left--) {
        items.add(read.get());
      }
      return List.copyOf(items);
    }

    int count() {
      return Integer.parseInt(text());
    }

    String text() {
      return values.next();
    }
  }
}
