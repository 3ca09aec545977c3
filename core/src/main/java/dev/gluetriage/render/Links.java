package dev.gluetriage.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.support.Words;
import dev.gluetriage.warnings.FailedWrite;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Addresses in the AWS console, for the partition that the event's Region is in. */
public final class Links {
  /** The stream opens this long before the error, to show what led up to it. */
  private static final long LEAD_MILLIS = 1_000;

  private Links() {}

  public static String run(GlueEvent event) {
    return run(JobId.of(event), event.runId());
  }

  /** The run's page, or the crawler's or the job's if Glue has no such run. */
  public static String run(JobId job, String runId) {
    RunKind kind = RunKind.of(runId);
    return console(job.region(), kind.console)
        + kind.page.replace("{name}", encode(job.name())).replace("{run}", encode(runId));
  }

  public static String job(JobId job) {
    return console(job.region(), RunKind.NO_RUN.console)
        + RunKind.NO_RUN.page.replace("{name}", encode(job.name()));
  }

  /** The alert's links by their labels, in order. */
  public static Map<String, String> labelled(Alert alert) {
    Map<String, String> links = new LinkedHashMap<>();
    alert.source().event().ifPresent(event -> links.put(event.runKind().linkLabel(), run(event)));
    Optional.ofNullable(log(alert)).ifPresent(link -> links.put(Words.of("alert.link.log"), link));
    Orchestrator starter = alert.subject().orchestrator();
    if (starter != null && starter.link() != null) {
      links.put(Words.of("alert.link.orchestrator", "name", starter.name()), starter.link());
    }
    Optional.ofNullable(alert.fixList().runbook())
        .ifPresent(link -> links.put(Words.of("alert.link.runbook"), link));
    return links;
  }

  static Optional<String> orchestrator(Alert alert) {
    return Optional.ofNullable(alert.subject().orchestrator()).map(Orchestrator::link);
  }

  public static String alarm(String region, String name) {
    return console(region, "cloudwatch") + "#alarmsV2:alarm/" + encode(name);
  }

  /** Null unless the first error came from a known stream. */
  public static @Nullable String log(Alert alert) {
    FirstError first =
        alert.finding() == null
            ? alert.failedWrite().map(FailedWrite::error).orElse(null)
            : alert.finding().firstError();
    String group = first == null ? null : first.logGroup();
    String stream = first == null ? null : first.logStream();
    if (!(alert.source() instanceof GlueEvent event)
        || first == null
        || group == null
        || stream == null) {
      return null;
    }
    Instant time = first.time();
    String start = time == null ? "" : encode("?start=" + (time.toEpochMilli() - LEAD_MILLIS));
    String path = encode(encode(group)) + "/log-events/" + encode(encode(stream)) + start;
    return console(event.region(), "cloudwatch")
        + "#logsV2:log-groups/log-group/"
        + path.replace('%', '$');
  }

  private static String console(String region, String service) {
    String host =
        switch (GlueEvent.partitionOf(region)) {
          case "aws-cn" -> "console.amazonaws.cn";
          case "aws-us-gov" -> "console.amazonaws-us-gov.com";
          default -> "console.aws.amazon.com";
        };
    return "https://" + host + "/" + service + "/home?region=" + encode(region);
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
  }
}
