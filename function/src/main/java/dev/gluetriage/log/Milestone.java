package dev.gluetriage.log;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routine lines that tell whether the run got past an error. */
public enum Milestone {
  JOB_STARTED("Starting job: (.*+)"),
  JOB_FINISHED("Job (\\d++) finished"),
  STAGE_FINISHED("(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}\\) finished in"),
  STAGE_FAILED("(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}?\\) failed in"),
  RETRY_FINISHED("Finished (task \\d++\\.[1-9]\\d*+ in stage \\S++)"),
  SCRIPT_DONE(
      "(?i)((?:the )?(?:glue |etl )?(?:job|script|run|pipeline)\\b[\\w ]{0,40}?(?:(?:committed|completed|finished|ended) successfully|succeeded)|successfully (?:committed|completed|finished) (?:the )?job|done\\b[,.!:]?(?: \\d.{0,60})?$)"),
  TASK_RUNNING("Running (task \\S++ in stage \\S++)");

  /** A milestone, and the call site, job, stage or task that it is about. */
  public record Reached(Milestone milestone, String subject) {}

  private final Pattern pattern;

  Milestone(String regex) {
    pattern = Pattern.compile(regex);
  }

  /** Null if the text is no milestone. */
  public static @Nullable Reached parse(String text) {
    for (Milestone milestone : values()) {
      Matcher line = milestone.pattern.matcher(text);
      if (line.lookingAt()) {
        return new Reached(milestone, line.group(1));
      }
    }
    return null;
  }
}
