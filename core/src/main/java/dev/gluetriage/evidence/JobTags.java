package dev.gluetriage.evidence;

import java.util.List;
import java.util.Map;

/** The job's tags. They are missing from the evidence if they could not be read. */
public record JobTags(Map<String, String> tags) {
  public static final JobTags NONE = new JobTags(Map.of());

  /** The keys that name a job's owner, in any case, best first. */
  public static final List<String> OWNER_KEYS = List.of("owner", "team");
}
