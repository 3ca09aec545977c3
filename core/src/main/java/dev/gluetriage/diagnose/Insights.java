package dev.gluetriage.diagnose;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Clip;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Glue's own advice, from the job-insights stream that it writes when one of its rules matches. */
public final class Insights {
  private static final Pattern ADVICE =
      Pattern.compile(
          "\"(?:rootCauseAnalysis|issue|action)\"\\s*+:\\s*+\"((?:[^\"\\\\]|\\\\.){1,600}+)");
  private static final int MAX_LENGTH = 600;

  private Insights() {}

  /** It is passed on as Glue's words and decides nothing: its format is not documented. */
  public static @Nullable String advice(List<LogStream> streams) {
    String text =
        streams.stream()
            .filter(stream -> StreamNames.holdsAdvice(stream.name()))
            .flatMap(stream -> stream.records().stream())
            .map(LogRecord::text)
            .collect(Collectors.joining(" "));
    String fields = Captures.all(ADVICE, text).distinct().collect(Collectors.joining(" "));
    return text.isBlank() ? null : Clip.to(MAX_LENGTH, fields.isEmpty() ? text : fields);
  }
}
