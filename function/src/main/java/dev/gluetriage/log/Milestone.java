package dev.gluetriage.log;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routine lines that tell whether the run got past an error. */
public enum Milestone {
  JOB_STARTED("S", "Starting job: (.*+)"),
  JOB_FINISHED("J", "Job (\\d++) finished"),
  STAGE_BEGAN("A", "Adding task set (\\d{1,9})\\.0 "),
  STAGE_FINISHED("SR", "(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}\\) finished in"),
  STAGE_FAILED("SR", "(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}?\\) failed in"),
  RETRY_FINISHED("F", "Finished (task \\d++\\.[1-9]\\d*+ in stage \\S++)"),
  SCRIPT_DONE(
      "TGEJSRPDtgejsrpd",
      "(?i)((?:the )?(?:glue |etl )?(?:job|script|run|pipeline)\\b[\\w ]{0,40}?(?:(?:committed|completed|finished|ended) successfully|succeeded)|successfully (?:committed|completed|finished) (?:the )?job|done\\b[,.!:]?(?: \\d.{0,60})?$)"),
  TASK_RUNNING("R", "Running (task \\S++ in stage \\S++)");

  /** A milestone, and the call site, job, stage or task that it is about. */
  public record Reached(Milestone milestone, String subject) {}

  private static final List<Milestone> ALL = List.of(values());

  /** The letters that such a line can start with. */
  private final String initials;

  private final Pattern pattern;

  Milestone(String initials, String regex) {
    this.initials = initials;
    pattern = Pattern.compile(regex);
  }

  /** Null if the text is no milestone. */
  public static @Nullable Reached parse(String text) {
    for (Milestone milestone : ALL) {
      if (text.isEmpty() || milestone.initials.indexOf(text.charAt(0)) < 0) {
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
