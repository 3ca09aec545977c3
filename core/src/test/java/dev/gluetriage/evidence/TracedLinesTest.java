package dev.gluetriage.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.script.Modules;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracedLinesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /tmp/orders.py                | 2 | rows.write.mode("append").save() | true  | true
          /tmp/orders.py                | 2 | rows.write.mode("app             | true  | true
          /tmp/orders.py                | 2 | rows.write.mode("[redacted]")    | true  | true
          /tmp/orders.py                | 2 | rows.write.mode("overwrite")     | false | true
          /tmp/glue-job-17/orders.py    | 9 | rows.write.mode("append").save() | false | true
          /tmp/orders.py                | 2 | rows.write.mode('append').save() (cut) | true | true
          /tmp/orders.py                | 1 | rows = read('caf\\xe9',\\t1)      | true  | true
          /tmp/orders.py                | 1 | rows = read('tea', 1)            | false | true
          /tmp/lib.zip/kit/orders.py    | 1 | rows = read('café', 1)           | true  | true
          /tmp/lib.zip/kit/io.py        | 1 | import abc                       | true  | true
          /tmp/vendor/util.py           | 1 | import sys                       | true  | true
          /tmp/runscript.py             | 2 | runpy.run_path(path)             | true  | true
          /tmp/other.zip/kit/orders.py  | 2 | return 1                         | true  | true
          /tmp/lib.zip/kit/steps.py     | 1 | import os                        | true  | true
          /tmp/lib.zip/kit/steps.py     | 1 | import sys                       | true  | false
          /tmp/localPyFiles-1/util.py   | 1 | import sys                       | true  | false
          /glue/installed/other/util.py | 1 | import sys                       | true  | true
          """)
  void codeIsKeptUnlessItsOwnFrameShowsAnotherLine(
      String file, int line, String source, boolean script, boolean modules) {
    Run run =
        new Run(Run.MUTE)
            .script("rows = read('café',\t1)\nrows.write.mode('append').save()\n", false)
            .driverOutput(
                "Traceback (most recent call last):",
                "  File \"%s\", line %d, in <module>".formatted(file, line),
                "    " + source,
                "ValueError: no");
    run.job.withObject("Command").put("ScriptLocation", "s3://code/orders.py");
    run.parts.put(
        Modules.class,
        new Modules(
            Map.of(
                "kit/steps.py",
                "import os\n",
                "kit/orders.py",
                "y = 1\n",
                "kit/io.py",
                "y = 1\n",
                "util.py",
                "x = 1\n")));

    Evidence checked = TracedLines.checked(run.evidence());

    assertThat(checked.scriptThatRan().isPresent()).isEqualTo(script);
    assertThat(checked.part(Modules.class).isPresent()).isEqualTo(modules);
  }

  @ParameterizedTest
  @CsvSource({"'    KeyError: 1', true", "'        rows = other()', false"})
  void onlyWhatIsIndentedBelowAFrameIsItsSource(String next, boolean ran) {
    Run run =
        new Run(Run.MUTE)
            .script("rows = read()\n", false)
            .driver("ERROR Job: failed\n      File \"/tmp/orders.py\", line 1, in f\n" + next);
    run.job.withObject("Command").put("ScriptLocation", "s3://code/orders.py");

    assertThat(TracedLines.checked(run.evidence()).scriptThatRan().isPresent()).isEqualTo(ran);
  }

  @Test
  void aZippedModuleIsQuotedFromItsOwnText() {
    Run run =
        new Run(Run.MUTE)
            .script("import kit.orders\n", false)
            .driverOutput(
                "Traceback (most recent call last):",
                "  File \"/tmp/orders.py\", line 1, in <module>",
                "    import kit.orders",
                "  File \"/tmp/lib.zip/kit/orders.py\", line 1, in <module>",
                "    import kit.orders",
                "KeyError: 'rate'");
    run.job.withObject("Command").put("ScriptLocation", "s3://code/orders.py");
    run.parts.put(Modules.class, new Modules(Map.of("kit/orders.py", "rate = {}['rate']\n")));

    assertThat(JsonReport.of(run.alert()).toString()).contains("rate = {}['rate']");
  }
}
