package dev.gluetriage.inspect;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What fills the blanks of an inspection's wording. An entry there is a sentence; or it has the
 * sentence as its {@code text}, with a {@code fix} and perhaps a second and a third.
 */
public final class Blanks {
  private final Object[] namesAndValues;

  private Blanks(Object... namesAndValues) {
    this.namesAndValues = namesAndValues;
  }

  public static Blanks of(String name, @Nullable Object value) {
    return new Blanks().with(name, value);
  }

  /** Takes what {@link Words#of} does. A later value replaces an earlier one. */
  public Blanks with(String name, @Nullable Object value) {
    return and(new Blanks(name, requireNonNullElse(value, "")));
  }

  public Blanks and(Blanks more) {
    return new Blanks(
        Stream.concat(Stream.of(namesAndValues), Stream.of(more.namesAndValues)).toArray());
  }

  public String text(String key) {
    return Words.optional(key + ".text", namesAndValues)
        .orElseGet(() -> Words.of(key, namesAndValues));
  }

  public List<Fix> fixes(String key) {
    return Stream.of(key + ".fix", key + ".second-fix", key + ".third-fix")
        .filter(fix -> Words.optional(fix + ".title").isPresent())
        .map(this::fix)
        .toList();
  }

  public Fix fix(String key) {
    return Fix.worded(key, namesAndValues);
  }

  public Observation fault(String key) {
    return Observation.fault(text(key)).then(fixes(key));
  }

  /** A fault that a rerun would meet again. */
  public Observation lasting(String key) {
    return fault(key).withRerun(Rerun.NO);
  }

  public Observation inOrder(String key) {
    return new Observation(Observation.Verdict.IN_ORDER, text(key), fixes(key), null);
  }
}
