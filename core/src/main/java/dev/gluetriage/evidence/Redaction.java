package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.RawEvents;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a value, which redacts every text in it at any depth. A new field of a record is
 * redacted with no change here: only the exceptions are listed. A type that it cannot look into is
 * refused.
 */
public final class Redaction {
  /** How the texts under a field are treated. */
  private enum As {
    TEXT,
    KEPT,
    CODE,
    /** Glue's {@code Job} or {@code JobRun}, whose arguments are judged by their names. */
    GLUE_JSON,
    LOG_EVENTS
  }

  private static final Map<Class<?>, Map<String, As>> EXCEPTIONS =
      Map.ofEntries(
          // What names the run and its streams. Links, routes and stored state need them whole.
          kept(GlueEvent.class, "account", "region", "jobName", "runId", "state"),
          kept(SavedLogs.class, "jobName", "runId", "knownState"),
          kept(LogStream.class, "group", "name"),
          kept(LastSuccess.Version.class, "runId"),
          kept(RowHistory.Count.class, "runId"),
          // Routes match tags as they are, so TagLookup redacts the others. No alert shows one.
          kept(JobTags.class, "tags"),
          // Numbers, under labels of our own.
          kept(Metrics.class, "series"),
          Map.entry(
              Logs.CapturedStream.class,
              Map.of("group", As.KEPT, "name", As.KEPT, "events", As.LOG_EVENTS)),
          Map.entry(Script.class, Map.of("text", As.CODE)),
          Map.entry(Modules.class, Map.of("texts", As.CODE)),
          Map.entry(LastSuccess.class, Map.of("definition", As.GLUE_JSON, "script", As.CODE)),
          Map.entry(EarlierRuns.class, Map.of("successes", As.GLUE_JSON)),
          Map.entry(Schedule.class, Map.of("lastRun", As.GLUE_JSON)));

  /** A record's fields and its constructor, which are slow to look up. */
  private record Shape(List<RecordComponent> fields, Constructor<?> constructor) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          RecordComponent[] fields = type.getRecordComponents();
          List<String> names = Stream.of(fields).map(RecordComponent::getName).toList();
          if (!names.containsAll(EXCEPTIONS.getOrDefault(type, Map.of()).keySet())) {
            throw new IllegalStateException("an exception names no field of " + type);
          }
          try {
            Constructor<?> constructor =
                type.getDeclaredConstructor(
                    Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            Stream.of(fields).forEach(field -> field.getAccessor().setAccessible(true));
            return new Shape(List.of(fields), constructor);
          } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
          }
        }
      };

  private final Redactor redactor;

  /** The same names come up again and again, in plans and in the catalog. */
  private final Map<String, String> texts = new HashMap<>();

  /** The stages of a query share its plan. */
  private final IdentityHashMap<Object, Object> records = new IdentityHashMap<>();

  private Redaction(Redactor redactor) {
    this.redactor = redactor;
  }

  /**
   * Knows the secrets in the arguments and the code of the run and of its baseline. If the run's
   * arguments are unread, it hides every quoted value.
   */
  public static Redactor redactorFor(Evidence evidence, Privacy privacy) {
    Redactor own =
        knowing(evidence, Redactor.with(privacy).hidingQuotedValues(evidence.argumentsUnread()));
    return evidence.part(Baseline.class).map(usual -> knowing(usual.evidence(), own)).orElse(own);
  }

  /** The baseline's logs and script may hold a secret that only the run's arguments name. */
  public static Redactor redactorForBaseline(Evidence run, Evidence baseline, Privacy privacy) {
    return knowing(run, redactorFor(baseline, privacy));
  }

  private static Redactor knowing(Evidence evidence, Redactor known) {
    Redactor redactor = known;
    List<JsonNode> replies = new ArrayList<>(evidence.earlierRuns().successes());
    replies.addAll(List.of(evidence.run().runJson(), evidence.run().jobJson()));
    for (JsonNode reply : replies) {
      for (String field : RedactedJson.ARGUMENTS) {
        redactor = redactor.knowing(RunDetails.texts(reply.path(field)));
      }
    }
    Map<String, String> sources = new TreeMap<>();
    evidence.part(Modules.class).map(Modules::texts).ifPresent(sources::putAll);
    evidence.part(Script.class).ifPresent(script -> sources.put("", script.text()));
    return redactor.knowingCode(sources);
  }

  /** Knows the secrets in the run's arguments, and reads no script. */
  public static Redactor redactorFor(RunDetails raw, Privacy privacy) {
    return Redactor.with(privacy).knowing(raw.arguments()).knowing(raw.ownArguments());
  }

  /** A copy of a record, a list or a map with every text in it redacted. */
  @SuppressWarnings("unchecked") // Each copy has the type that its field declares.
  public static <T> T all(T value, Redactor redactor) {
    return (T) new Redaction(redactor).copy(value, As.TEXT);
  }

  private @Nullable Object copyOrNull(@Nullable Object value, As as) {
    return value == null ? null : copy(value, as);
  }

  private Object copy(Object value, As as) {
    if (as == As.KEPT || holdsNoText(value)) {
      return value;
    } else if (value instanceof String text) {
      return as == As.CODE ? redactor.script(text) : texts.computeIfAbsent(text, redactor::text);
    } else if (value instanceof JsonNode json) {
      return as == As.GLUE_JSON
          ? RedactedJson.ofGlue(json, redactor)
          : RedactedJson.of(json, redactor);
    } else if (value instanceof RunDetails run) {
      // All of its other fields are worked out from its JSON.
      return RunDetails.from(
          RedactedJson.ofGlue(run.runJson(), redactor),
          RedactedJson.ofGlue(run.jobJson(), redactor));
    } else if (value instanceof Record) {
      Object copy = records.get(value);
      if (copy == null) {
        copy = copyRecord(withoutUnused(value), as);
        records.put(value, copy);
      }
      return copy;
    } else if (value instanceof Collection<?> items) {
      return copyItems(items, as);
    } else if (value instanceof Map<?, ?> map) {
      return copyMap(map, as);
    } else if (value instanceof Optional<?> optional) {
      Optional<?> copy = optional.map(present -> copy(present, as));
      return isSame(optional.orElse(null), copy.orElse(null)) ? optional : copy;
    } else if (value instanceof Supplier<?> supplier) {
      return (Supplier<?>) () -> new Redaction(redactor).copy(supplier.get(), as);
    } else if (value instanceof Stream<?> stream) {
      return stream.map(item -> new Redaction(redactor).copy(item, as));
    }
    throw new IllegalArgumentException("cannot redact a " + value.getClass().getName());
  }

  private static boolean holdsNoText(Object value) {
    return value instanceof Number
        || value instanceof Boolean
        || value instanceof Enum<?>
        || value instanceof TemporalAccessor
        || value instanceof TemporalAmount;
  }

  /** Of the many files of finished tasks, the first is enough to tell what a stage read. */
  private static Object withoutUnused(Object value) {
    return value instanceof TaskSample task
            && task.outcome() == TaskSample.Outcome.FINISHED
            && task.partition() != 0
            && !task.load().file().isEmpty()
        ? task.with(task.load().withFile(""))
        : value;
  }

  private Object copyRecord(Object record, As as) {
    Shape shape = SHAPES.get(record.getClass());
    Map<String, As> exceptions = EXCEPTIONS.getOrDefault(record.getClass(), Map.of());
    @Nullable Object[] values = new Object[shape.fields().size()];
    boolean changed = false;
    try {
      for (int i = 0; i < values.length; i++) {
        RecordComponent field = shape.fields().get(i);
        if (!field.getType().isPrimitive()) {
          Object raw = field.getAccessor().invoke(record);
          values[i] = copyOrNull(raw, exceptions.getOrDefault(field.getName(), as));
          changed |= !isSame(raw, values[i]);
        }
      }
      for (int i = 0; changed && i < values.length; i++) {
        Method accessor = shape.fields().get(i).getAccessor();
        values[i] = accessor.getReturnType().isPrimitive() ? accessor.invoke(record) : values[i];
      }
      return changed ? shape.constructor().newInstance(values) : record;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Object copyItems(Collection<?> items, As as) {
    if (as == As.LOG_EVENTS) {
      List<LogEvent> raw =
          items.stream()
              .map(Logs.Event.class::cast)
              .map(event -> new LogEvent(event.timestamp(), event.message()))
              .toList();
      return RawEvents.redact(raw, redactor).stream()
          .map(event -> new Logs.Event(event.time(), event.message()))
          .toList();
    }
    List<@Nullable Object> copies = new ArrayList<>(items.size());
    boolean changed = false;
    for (Object item : items) {
      Object copy = copyOrNull(item, as);
      copies.add(copy);
      changed |= !isSame(item, copy);
    }
    if (!changed) {
      return items;
    }
    return items instanceof SortedSet
        ? new TreeSet<>(copies)
        : items instanceof Set ? new LinkedHashSet<>(copies) : Collections.unmodifiableList(copies);
  }

  private Object copyMap(Map<?, ?> map, As as) {
    Map<Object, @Nullable Object> copies =
        map instanceof SortedMap ? new TreeMap<>() : new LinkedHashMap<>();
    boolean changed = false;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Object key = copy(entry.getKey(), As.TEXT);
      Object value = copyOrNull(entry.getValue(), as);
      // Two keys may differ only in what is hidden, and both still count.
      copies.put(
          key instanceof String && copies.containsKey(key) ? key + "-" + copies.size() : key,
          value);
      changed |= !isSame(entry.getKey(), key) || !isSame(entry.getValue(), value);
    }
    return changed ? copies : map;
  }

  /** What has nothing to hide is not copied, so comparing the two needs no deep look. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isSame(@Nullable Object raw, @Nullable Object copy) {
    return raw == copy || (raw instanceof String && raw.equals(copy));
  }

  private static Map.Entry<Class<?>, Map<String, As>> kept(Class<?> type, String... fields) {
    Map<String, As> kept = new HashMap<>();
    Stream.of(fields).forEach(field -> kept.put(field, As.KEPT));
    return Map.entry(type, kept);
  }
}
