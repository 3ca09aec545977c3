package dev.gluetriage.evidence;

import java.util.Map;

/** The job's tags. They are missing from the evidence if they could not be read. */
public record JobTags(Map<String, String> tags) {
  public static final JobTags NONE = new JobTags(Map.of());
}
