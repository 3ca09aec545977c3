package dev.gluetriage.cli.doctor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.doctor.JobLister;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts {@code doctor}'s questions about one account and Region to the function. */
final class Examination {
  private static final int JOBS_A_SORT = 200;

  final List<Check> checks = new ArrayList<>();
  final List<Report.Job> jobs = new ArrayList<>();

  /** Whether no job is missing. */
  boolean listed;

  private final DeployedFunction function;
  private final String account;
  private final String region;

  Examination(DeployedFunction function, String account, String region) {
    this.function = function;
    this.account = account;
    this.region = region;
  }

  Doctor.Reply ask(Doctor.Step step) {
    return ask(step, null, List.of());
  }

  /**
   * Adds the reply's checks. A failed invocation is one too, so that the rest is still reported.
   */
  private Doctor.Reply ask(Doctor.Step step, @Nullable String next, List<String> names) {
    Doctor.Request request = new Doctor.Request(step, account, region, next, names);
    String problem;
    try {
      JsonNode json = function.invoke(Map.of("detail-type", Doctor.DETAIL_TYPE, "detail", request));
      if (json.has("checks")) {
        Doctor.Reply reply = Json.MAPPER.convertValue(json, Doctor.Reply.class);
        checks.addAll(reply.checks());
        return reply;
      }
      // An error's message may quote anything.
      problem = Words.of("doctor-command.function-failed", "type", json.path("errorType").asText());
    } catch (AwsCallException e) {
      problem = e.getMessage() + ".";
    }
    checks.add(step.area().check(request.place(), Status.PROBLEM, problem));
    return Doctor.Reply.unreachable(List.of());
  }

  /** Lists the jobs, and tries a run of each sort. The sorts with the most jobs come first. */
  void examineJobs(int mostSorts) {
    ask(Doctor.Step.SWEEP);
    listJobs();
    Map<String, List<String>> bySort = new TreeMap<>();
    jobs.forEach(
        job -> bySort.computeIfAbsent(job.sort(), sort -> new ArrayList<>()).add(job.name()));
    bySort.entrySet().stream()
        .sorted(Comparator.comparing(sort -> -sort.getValue().size()))
        .limit(mostSorts)
        .forEach(sort -> trySort(sort.getKey(), sort.getValue()));
    int sorts = bySort.size();
    if (sorts > mostSorts) {
      unchecked(Words.of("doctor-command.untried", "untried", sorts - mostSorts, "sorts", sorts));
    }
  }

  private void listJobs() {
    String next = null;
    do {
      JobLister.Page page = ask(Doctor.Step.JOBS, next, List.of()).page();
      if (page == null) {
        return;
      }
      for (JobLister.Listed job : page.jobs()) {
        jobs.add(new Report.Job(account, region, job.name(), job.sort(), job.routes()));
      }
      next = page.next();
    } while (next != null);
    listed = true;
    if (jobs.isEmpty()) {
      unchecked(Words.of("doctor-command.no-jobs"));
    }
  }

  private void trySort(String sort, List<String> names) {
    int at = checks.size();
    ask(Doctor.Step.RUN, null, names.stream().limit(JOBS_A_SORT).toList());
    int others = names.size() - 1;
    String key = others == 0 ? "doctor-command.sort.alone" : "doctor-command.sort.shared";
    String own = checks.get(at).detail();
    String detail =
        Words.of(key, "detail", own, "others", others, "many", others > 1, "sort", sort);
    checks.set(at, checks.get(at).withDetail(detail));
  }

  private void unchecked(String why) {
    checks.add(Area.READING.check(account + "/" + region, Status.UNCHECKED, why));
  }
}
