package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A module that is past a limit is named, and a script that imports it is not safe to rerun. */
class UnreadModulesTest extends FunctionTest {
  private static final byte[] MODULE = "OUT = 's3://lake/out'\n".getBytes(UTF_8);
  private static final String SCRIPT =
      """
      import places
      spark.read.parquet("s3://lake/in").write.mode("overwrite").parquet(places.OUT)
      """;

  @BeforeEach
  void serveTheScript() throws IOException {
    serveMuteRun();
    aws.job.withObject("Command").put("ScriptLocation", "s3://code/job.py");
    aws.s3.objects.put("code/job.py", SCRIPT.getBytes(UTF_8));
  }

  @Test
  void theTenthFileIsRead() {
    shipAfter(9, "places.py", MODULE);

    assertSafe();
  }

  @Test
  void theEleventhFileIsNamed() {
    shipAfter(10, "places.py", MODULE);

    assertUnknown("(places.py): only 10 files are read.");
  }

  @Test
  void anArchiveJustUnderTheLimitIsRead() throws IOException {
    shipAfter(0, "lib.zip", archive(1_990_000));

    assertSafe();
  }

  @Test
  void aLargerArchiveIsNamed() throws IOException {
    shipAfter(0, "lib.zip", archive(2_000_000));

    assertUnknown("(lib.zip): larger than 2 MB.");
  }

  @Test
  void sqlIsReadFromTheExtraFilesAndNothingElseIs() {
    shipSql("s3://code/rates.csv,s3://code/load.sql");

    assertSafe();
  }

  @Test
  void sqlThatCannotBeReadLeavesTheRerunUnknown() {
    shipSql("s3://code/gone/load.sql");

    assertThat(alert()).contains("(load.sql)", "Check what this run wrote", "line 1 runs SQL");
  }

  private void shipSql(String files) {
    aws.s3.objects.put("code/job.py", "spark.sql(open('load.sql').read())\n".getBytes(UTF_8));
    aws.s3.objects.put("code/load.sql", "INSERT OVERWRITE a SELECT * FROM b".getBytes(UTF_8));
    aws.job.withObject("DefaultArguments").put("--extra-files", files);
  }

  private void assertSafe() {
    assertThat(alert()).contains("rerun is safe").doesNotContain("The job's own modules");
  }

  private void assertUnknown(String gap) {
    assertThat(alert())
        .contains(
            "The job's own modules " + gap,
            "Check what this run wrote",
            "line 1 imports places, whose code could not be read");
  }

  private void shipAfter(int others, String name, byte[] bytes) {
    List<String> keys =
        IntStream.rangeClosed(0, others)
            .mapToObj(i -> "code/" + (i < others ? "other" + i + ".py" : name))
            .toList();
    keys.forEach(key -> aws.s3.objects.put(key, key.endsWith(name) ? bytes : MODULE));
    aws.job
        .withObject("DefaultArguments")
        .put("--extra-py-files", "s3://" + String.join(",s3://", keys));
  }

  /** The module, and a file of this size that does not compress. */
  private static byte[] archive(int padding) throws IOException {
    byte[] noise = new byte[padding];
    new Random(21).nextBytes(noise);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("places.py"));
      zip.write(MODULE);
      zip.putNextEntry(new ZipEntry("model.bin"));
      zip.write(noise);
    }
    return bytes.toByteArray();
  }
}
