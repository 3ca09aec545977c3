package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunKind;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A job or a crawler, in its account and Region. */
public record JobId(String account, String region, String name, boolean crawler) {
  private static final Pattern KEY =
      Pattern.compile("job#([^/]*)/([^/#]*)(#crawler)?/(.*)", Pattern.DOTALL);

  public static JobId of(GlueEvent event) {
    return new JobId(event.account(), event.region(), event.jobName(), event.crawler());
  }

  /** Takes a text that ends in a job's {@link #key}. */
  public static JobId in(String key) {
    MatchResult parts = KEY.matcher(key).results().findFirst().orElseThrow();
    return new JobId(parts.group(1), parts.group(2), parts.group(4), parts.group(3) != null);
  }

  public String label() {
    return (crawler ? RunKind.CRAWL : RunKind.JOB_RUN).named(name);
  }

  /** What the table knows it by. */
  public String key() {
    return "job#" + account + "/" + region + (crawler ? "#crawler/" : "/") + name;
  }
}
