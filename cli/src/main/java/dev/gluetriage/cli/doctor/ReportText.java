package dev.gluetriage.cli.doctor;

import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The report for a terminal. What to do comes last, where the eye is when the command ends. */
record ReportText(Report report, Console console, boolean allJobs) {
  private static final int JOBS_SHOWN = 10;
  private static final String HANGING = " ".repeat(13);

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  String text() {
    List<String> sections = new ArrayList<>();
    for (Area area : Area.values()) {
      List<String> lines = new ArrayList<>(area == Area.ROUTES ? routes() : List.of());
      report.checks().stream()
          .filter(check -> check.area() == area)
          .map(this::line)
          .forEach(lines::add);
      if (!lines.isEmpty()) {
        sections.add(
            area.name().charAt(0) + area.id().substring(1) + "\n" + String.join("\n", lines));
      }
    }
    settings(
        report.optionalSettings(),
        "Optional: these lines of %s would let alerts say more.",
        sections);
    settings(
        report.settings(),
        "Put these lines in %s, in place of any with the same key. Then deploy again, in each account and Region named.",
        sections);
    long unchecked =
        report.checks().stream().filter(check -> check.status() == Status.UNCHECKED).count();
    sections.add(
        (report.problems() == 0
                ? "No problem found."
                : count(report.problems(), "problem") + " found.")
            + (unchecked == 0 ? "" : " " + count(unchecked, "check") + " could not be made.")
            + " Nothing was posted.");
    return String.join("\n\n", sections);
  }

  private String line(Check check) {
    String status = check.status() == Status.PROBLEM ? check.status().name() : check.status().id();
    String text = flush(HANGING, check.subject() + ": " + check.detail());
    return "  %-11s".formatted(status)
        + text.stripLeading()
        + (check.setting() == null ? "" : "\n" + HANGING + Wording.oneLine(check.setting()));
  }

  private List<String> routes() {
    List<String> lines = new ArrayList<>();
    boolean oneAccount =
        report.jobs().stream().map(job -> job.account() + job.region()).distinct().count() < 2;
    // In the order in which they are tried.
    for (RouteSummary route :
        report.routes().stream().sorted(Comparator.comparing(any -> any.number() == 0)).toList()) {
      List<String> jobs =
          report.jobs().stream()
              .filter(job -> job.routes().contains(route.number()))
              .map(
                  job ->
                      job.name()
                          + (oneAccount ? "" : " in " + job.account() + "/" + job.region())
                          + (takesSomeKinds(job, route) ? " (some kinds)" : ""))
              .toList();
      int shown = allJobs ? jobs.size() : Math.min(jobs.size(), JOBS_SHOWN);
      lines.add(
          console.wrapped(
              "  ",
              route.name()
                  + " "
                  + route.effect()
                  + (route.continues()
                      ? "; its runs also take the next route that matches."
                      : ".")));
      lines.add(
          flush(
              "      ",
              count(jobs.size(), "job")
                  + (shown == 0 ? "" : ": " + String.join(", ", jobs.subList(0, shown)))
                  + (shown < jobs.size() ? ", and more that --all-jobs names" : "")));
    }
    return lines;
  }

  /** A job has several routes if they differ by kind, but also if one continues. */
  private boolean takesSomeKinds(Report.Job job, RouteSummary route) {
    return job.routes().size() > 1
        && (route.number() == 0
            || route.conditions().containsKey("kinds")
            || job.routes().stream()
                .takeWhile(number -> number != route.number())
                .anyMatch(earlier -> !report.routes().get(earlier).continues()));
  }

  private String flush(String indent, String text) {
    return console.wrapped(indent, text).replaceAll("\n +", "\n" + indent);
  }

  private void settings(List<String> lines, String lead, List<String> sections) {
    if (!lines.isEmpty()) {
      sections.add(
          lines.stream()
              .map(Wording::oneLine)
              .collect(
                  Collectors.joining(
                      "\n", flush("", lead.formatted(Settings.FILE_NAME)) + "\n", "")));
    }
  }
}
