package dev.gluetriage.log;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routine lines that tell whether the run got past an error. */
public enum Milestone {
  JOB_STARTED("Starting job", "Starting job: (.*+)"),
  JOB_FINISHED("Job ", "Job (\\d++) finished"),
  STAGE_BEGAN("Adding task set", "Adding task set (\\d{1,9})\\.0 "),
  STAGE_FINISHED(
      "ShuffleMapStage|ResultStage",
      "(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}\\) finished in"),
  STAGE_FAILED(
      "ShuffleMapStage|ResultStage",
      "(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}?\\) failed in"),
  RETRY_FINISHED("Finished task ", "Finished (task \\d++\\.[1-9]\\d*+ in stage \\S++)"),
  SCRIPT_DONE(
      "the |glue |etl |job|script|run|pipeline|successfully co|successfully fi|done",
      "(?i)((?:the )?(?:glue |etl )?(?:job|script|run|pipeline)\\b[\\w ]{0,40}?(?:(?:committed|completed|finished|ended) successfully|succeeded)|successfully (?:committed|completed|finished) (?:the )?job|done\\b[,.!:]?(?: \\d.{0,60})?$)"),
  TASK_RUNNING("Running task ", "Running (task \\S++ in stage \\S++)");

  /** A milestone, and the call site, job, stage or task that it is about. */
  public record Reached(Milestone milestone, String subject) {}

  private static final List<Milestone> ALL = List.of(values());

  /** The words that such a line can start with, in any case. */
  @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
  private final List<String> starts;

  private final String initials;
  private final Pattern pattern;

  Milestone(String starts, String regex) {
    this.starts = List.of(starts.split("\\|", -1));
    StringBuilder letters = new StringBuilder();
    this.starts.forEach(start -> letters.append(start.charAt(0)));
    initials = letters.toString().toLowerCase(Locale.ROOT);
    pattern = Pattern.compile(regex);
  }

  static List<String> starts() {
    return ALL.stream().flatMap(milestone -> milestone.starts.stream()).toList();
  }

  /** Null if the text is no milestone. */
  public static @Nullable Reached parse(String text) {
    for (Milestone milestone : ALL) {
      if (text.isEmpty() || milestone.initials.indexOf(Character.toLowerCase(text.charAt(0))) < 0) {
        continue;
      }
      Matcher line = milestone.pattern.matcher(text);
      if (line.lookingAt()) {
        return new Reached(milestone, line.group(1));
      }
    }
    return null;
  }
}
