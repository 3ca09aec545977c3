package dev.gluetriage.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.UUID;

/** What a run id stands for. Only a job run has an id from Glue; ours have a prefix. */
public enum RunKind {
  JOB_RUN("jr_", "gluestudio", "#/job/{name}/run/{run}"),
  CRAWL("crawl_", "glue", "#/v2/data-catalog/crawlers/view/{name}"),
  /** A missed deadline, or a workflow's step that never started. */
  NO_RUN("none_", "gluestudio", "#/editor/job/{name}/runs");

  private final String prefix;

  /** The service and the page within it, in the address of AWS's console. */
  public final String console;

  public final String page;

  RunKind(String prefix, String console, String page) {
    this.prefix = prefix;
    this.console = console;
    this.page = page;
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

  /** "orders" for a job, and "crawler orders" for its namesake. */
  public String named(String name) {
    return this == CRAWL ? "crawler " + name : name;
  }

  /** The label of its link to the console. */
  public String linkLabel() {
    return Words.of("alert.link.run." + Words.id(this));
  }
}
