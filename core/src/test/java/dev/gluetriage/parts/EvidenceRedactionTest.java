package dev.gluetriage.parts;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Gap;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fills every text of every kind of evidence with a secret that names its field. */
class EvidenceRedactionTest {
  private static final Pattern PLANTED = Pattern.compile("password=Zq7([\\w.]++)");

  @Test
  void onlyTheListedFieldsEscape() throws ReflectiveOperationException {
    List<Class<?>> types = new ArrayList<>(List.of(GlueEvent.class, SavedLogs.class, Gap.class));
    List.of(EvidencePart.values()).forEach(part -> types.add(part.type));
    Set<String> planted = new TreeSet<>();
    Set<String> escaped = new TreeSet<>();
    for (Class<?> type : types) {
      Object raw = filled(type, "", String.class, List.of());
      planted.addAll(fieldsIn(raw));
      escaped.addAll(fieldsIn(Redaction.all(raw, Redactor.PLAIN)));
    }

    assertThat(planted).contains("Column.name", "LogRecord.thread", "EventLog.events");
    assertThat(escaped)
        .containsExactlyInAnyOrder(
            "GlueEvent.account",
            "GlueEvent.region",
            "GlueEvent.jobName",
            "GlueEvent.runId",
            "GlueEvent.state",
            "SavedLogs.jobName",
            "SavedLogs.runId",
            "SavedLogs.knownState",
            "LogStream.group",
            "LogStream.name",
            "CapturedStream.group",
            "CapturedStream.name",
            "Version.runId",
            "Count.runId",
            "JobTags.tags",
            "Metrics.series");
  }

  private record Novel(int count, Map<String, List<Optional<String>>> notes) {}

  @Test
  void aNewRecordNeedsNoCode() {
    Novel clean = new Novel(1, Map.of("a", List.of(Optional.of("b"))));
    assertThat(Redaction.all(clean, Redactor.PLAIN)).isSameAs(clean);
    assertThat(
            Redaction.all(
                new Novel(2, Map.of("pwd=a", List.of(Optional.of("pwd=b")))), Redactor.PLAIN))
        .isEqualTo(new Novel(2, Map.of("pwd=[redacted]", List.of(Optional.of("pwd=[redacted]")))));
  }

  @Test
  void aMissingItemStaysMissing() {
    assertThat(Redaction.all(Arrays.asList(null, "pwd=a"), Redactor.PLAIN))
        .containsExactly(null, "pwd=[redacted]");
  }

  @Test
  void whatCannotBeLookedIntoIsRefused() {
    assertThatThrownBy(() -> Redaction.all(List.of(new StringBuilder("pwd=a")), Redactor.PLAIN))
        .hasMessage("cannot redact a java.lang.StringBuilder");
  }

  private static List<String> fieldsIn(Object value) {
    Object more = value instanceof EventLog log ? log.events().get().toList() : "";
    return PLANTED.matcher(value + " " + more).results().map(found -> found.group(1)).toList();
  }

  /** Takes what a type variable stands for, and the records that it is inside. */
  private static Object filled(Type type, String field, Type variable, List<Class<?>> outer)
      throws ReflectiveOperationException {
    Type[] arguments =
        type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
    Type bare = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    if (!(bare instanceof Class<?> raw)) {
      return filled(variable, field, variable, outer);
    }
    if (raw.isRecord()) {
      List<Class<?>> inside = Stream.concat(outer.stream(), Stream.of(raw)).toList();
      List<Object> values = new ArrayList<>();
      for (RecordComponent part : raw.getRecordComponents()) {
        String name = raw.getSimpleName() + "." + part.getName();
        values.add(
            filled(
                part.getGenericType(),
                name,
                arguments.length > 0 ? arguments[0] : variable,
                inside));
      }
      return raw.getDeclaredConstructor(
              Stream.of(raw.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new))
          .newInstance(values.toArray());
    }
    if (raw.isPrimitive() || raw.isEnum()) {
      return raw.isEnum() ? raw.getEnumConstants()[0] : Array.get(Array.newInstance(raw, 1), 0);
    }
    if (arguments.length > 0 && outer.contains(arguments[0])) {
      return List.of();
    }
    List<Object> items = new ArrayList<>();
    for (Type argument : arguments) {
      items.add(filled(argument, field, variable, outer));
    }
    // It is a comment in a script.
    String secret = "# password=Zq7" + field + " ";
    return switch (raw.getSimpleName()) {
      case "String" -> secret;
      case "JsonNode" -> json(secret);
      case "Integer" -> 1;
      case "Long" -> 1L;
      case "Double" -> 1.0;
      case "Instant" -> Instant.EPOCH;
      case "List" -> items;
      case "Set", "NavigableSet" -> new TreeSet<>(items);
      case "Map" -> Map.of(items.get(0), items.get(1));
      case "NavigableMap" -> new TreeMap<>(Map.of(items.get(0), items.get(1)));
      case "Optional" -> Optional.of(items.get(0));
      case "Stream" -> items;
      case "Supplier" -> (Supplier<?>) () -> ((List<?>) requireNonNull(items.get(0))).stream();
      default ->
          throw new AssertionError(field + " is a " + raw + ": teach Redaction and this test");
    };
  }

  private static JsonNode json(String secret) {
    return JsonNodeFactory.instance.objectNode().put("ErrorMessage", secret).put("Other", secret);
  }
}
