package dev.gluetriage.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.UUID;

/** What a run id stands for. Only a job run has an id from Glue; ours have a prefix. */
public enum RunKind {
  JOB_RUN("jr_"),
  CRAWL("crawl_"),
  /** A missed deadline, or a workflow's step that never started. */
  NO_RUN("none_");

  private final String prefix;

  RunKind(String prefix) {
    this.prefix = prefix;
  }

  public static RunKind of(String runId) {
    return runId.startsWith(CRAWL.prefix)
        ? CRAWL
        : runId.startsWith(NO_RUN.prefix) ? NO_RUN : JOB_RUN;
  }

  /** An id that is the same for every delivery of one event. */
  public String makeId(String account, String region, String name, Instant time, String state) {
    String parts =
        String.join("/", account, region, name, String.valueOf(time.getEpochSecond()), state);
    return prefix + UUID.nameUUIDFromBytes(parts.getBytes(UTF_8)).toString().replace("-", "");
  }

  /** The label of its link to the console. */
  public String linkLabel() {
    return Words.of("alert.link.run." + Words.id(this));
  }
}
