package dev.gluetriage.parts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.Modules;
import dev.gluetriage.support.Gap;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class ModuleBundleTest {
  private final ModuleBundle files = new ModuleBundle();
  private final List<Gap> gaps = new ArrayList<>();

  @Test
  void aWheelIsReadAndItsOtherFilesAreNoGap() throws IOException {
    add(
        "acme-1.0.whl",
        zip("x = 1", "acme/a.py", "acme/__pycache__/a.pyc", "acme-1.0.dist-info/RECORD"));

    assertThat(finish().texts()).containsOnlyKeys("acme/a.py");
    assertThat(gaps).isEmpty();
  }

  @Test
  void sqlIsReadBesideTheModules() throws IOException {
    add("acme.zip", zip("select 1", "acme/sql/01-load.v2.sql", "acme/rates.csv", "../out.sql"));
    add("daily.sql", "\uFEFFselect\r\n2".getBytes(UTF_8));

    assertThat(finish().texts())
        .containsOnlyKeys("acme/sql/01-load.v2.sql", "daily.sql")
        .containsEntry("daily.sql", "select\n2");
  }

  @Test
  void whatIsLeftOutIsNamed() throws IOException {
    add("big.zip", zip("#".repeat(600_000), "a.py", "b.py", "c.py", "d.py", "e.py", "inner.zip"));
    add("cut.zip", Arrays.copyOf(zip("x = 1\n".repeat(500), "f.py"), 45));
    add("page.egg", "<html>".getBytes(UTF_8));

    assertThat(finish().texts()).containsOnlyKeys("a.py");
    assertThat(gaps)
        .extracting(Gap::text)
        .containsExactly(
            "The job's own modules (b.py, c.py, d.py and 1 more): only 1 MB of modules is read.",
            "The job's own modules (inner.zip): not a module that can be read.",
            "The job's own modules (cut.zip): damaged.",
            "The job's own modules (page.egg): empty, or not a zip.");
  }

  @Test
  void theFirstModuleOfAPathIsKept() throws IOException {
    add("one.zip", zip("x = 1", "util.py"));
    add("two.zip", zip("x = 2", "util.py", "acme/util.py"));

    assertThat(finish().texts())
        .containsEntry("util.py", "x = 1")
        .containsEntry("acme/util.py", "x = 2");
    assertThat(gaps)
        .extracting(Gap::text)
        .containsExactly(
            "The job's own modules (util.py): Python takes the earlier module of the same path.");
  }

  private void add(String path, byte[] bytes) throws IOException {
    files.add(path, new ByteArrayInputStream(bytes));
  }

  private Modules finish() {
    return files.finish(gaps::add).orElseThrow();
  }

  private static byte[] zip(String text, String... paths) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String path : paths) {
        zip.putNextEntry(new ZipEntry(path));
        zip.write(text.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
