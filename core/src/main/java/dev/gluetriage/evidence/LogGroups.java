package dev.gluetriage.evidence;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The log groups that may hold a run's streams. */
public final class LogGroups {
  /**
   * What the stack's policy allows with no setting: Glue's own groups, and the two that it makes
   * under any {@code --custom-logGroup-prefix}.
   */
  public static final List<String> ALWAYS_ALLOWED = List.of("/aws-glue/*", "*/error", "*/output");

  private static final String SPARK = "/aws-glue/jobs";
  private static final String PYTHON_SHELL = "/aws-glue/python-jobs";

  private LogGroups() {}

  /** The line of glue-triage.yaml that allows a group, if it needs one and is a group's name. */
  public static Optional<String> settingFor(String group) {
    boolean allowed =
        ALWAYS_ALLOWED.stream().anyMatch(pattern -> group.matches(pattern.replace("*", ".*")));
    return allowed || !group.matches("[\\w./][\\w./#-]*+")
        ? Optional.empty()
        : Optional.of("logGroups: [" + group + "]");
  }

  /** Every one that Glue may have used. Some will not exist, and that is no fault. */
  public static Set<String> of(RunDetails run) {
    Set<String> bases = new LinkedHashSet<>();
    run.argument("--custom-logGroup-prefix")
        .map(prefix -> prefix.replaceFirst("/+$", ""))
        .ifPresent(bases::add);
    Optional.ofNullable(run.logGroupPrefix()).ifPresent(bases::add);
    bases.add(run.pythonShell() ? PYTHON_SHELL : SPARK);
    if (run.command() == null && run.logGroupPrefix() == null) {
      bases.add(PYTHON_SHELL);
    }
    String security = run.securityConfiguration();
    if (security != null && run.role() != null) {
      // The role's IAM path is part of the name.
      String suffix = "/" + security + "-role/" + run.role().replaceFirst("^arn:[^/]*:role/", "");
      List.copyOf(bases).stream()
          .filter(base -> !base.endsWith(suffix))
          .forEach(base -> bases.add(base + suffix));
    }
    Set<String> groups = new LinkedHashSet<>();
    bases.forEach(base -> groups.addAll(List.of(base + "/error", base + "/output")));
    groups.addAll(continuousGroups(run));
    return groups;
  }

  /** Up to Glue 4.0, job insights go here too, and may be on without any argument. */
  private static List<String> continuousGroups(RunDetails run) {
    if (run.pythonShell()
        || (run.glueAtLeast(5) && !run.arguments().containsKey("--enable-job-insights"))) {
      return List.of();
    }
    String group =
        run.argument("--continuous-log-logGroup")
            .filter(unused -> !run.glueAtLeast(5))
            .orElse(SPARK + "/logs-v2");
    String security = run.securityConfiguration();
    return security == null
        ? List.of(group)
        : List.of(group, group + "-" + security, SPARK + "/error-" + security);
  }
}
