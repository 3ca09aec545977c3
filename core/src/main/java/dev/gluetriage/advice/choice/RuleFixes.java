package dev.gluetriage.advice.choice;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.RerunFixes;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.AccessFixes;
import dev.gluetriage.advice.setup.JarFixes;
import dev.gluetriage.advice.setup.LibraryFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.rules.FixTemplate;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Fills in a rule's fixes for one job. */
final class RuleFixes {
  private RuleFixes() {}

  static List<Fix> of(Rule rule, Map<String, String> values, Job job) {
    return rule.texts().fixes().stream().flatMap(template -> fixes(template, values, job)).toList();
  }

  private static Stream<Fix> fixes(FixTemplate template, Map<String, String> values, Job job) {
    if (template instanceof FixTemplate.Written written) {
      Fix fix =
          new Fix(
              written.title().fill(values),
              written.detail().fill(values),
              written.snippet() == null ? null : written.snippet().fill(values));
      // A title that is all one clause makes the fix depend on its details.
      return fix.title().isEmpty()
          ? Stream.empty()
          : Stream.of(written.changesOutput() ? fix.changingOutput() : fix);
    }
    return switch (((FixTemplate.Computed) template).advice()) {
      case RERUN_IF_SAFE -> Stream.of(RerunFixes.of(job, Words.of("fixes.rerun.why")));
      case MORE_MEMORY -> WorkerFixes.moreMemory(job).stream();
      case MORE_DISK -> WorkerFixes.moreDisk(job).stream();
      case PYTHON_SHELL_CAPACITY -> WorkerFixes.pythonShellCapacity(job).stream();
      case S3_SHUFFLE -> SettingFixes.s3Shuffle(job).stream();
      case LONGER_TIMEOUT -> SettingFixes.longerTimeout(job).stream();
      case NO_AUTO_BROADCAST -> SettingFixes.noAutoBroadcast(job).stream();
      case LONGER_BROADCAST_TIMEOUT -> SettingFixes.longerBroadcastTimeout(job).stream();
      case RECORD_EVIDENCE -> SettingFixes.recordEvidence(job).stream();
      case IAM_STATEMENT -> Stream.of(AccessFixes.iamStatement(values, job.source()));
      case ADD_PYTHON_MODULE -> LibraryFixes.addPythonModule(values.get("module"), job);
      case MATCHING_NUMPY -> Stream.of(LibraryFixes.matchingNumpy(job.run()));
      case CLASHING_JAR -> JarFixes.clashingJar(values.get("jar"), job).stream();
      case NO_VECTORIZED_ICEBERG -> JarFixes.noVectorizedIceberg(job).stream();
      case ADD_LAKE_FORMAT -> LibraryFixes.addLakeFormat(values.get("format"), job).stream();
    };
  }
}
