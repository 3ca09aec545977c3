package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.render.Wording;
import org.junit.jupiter.api.Test;

class VerdictTest {
  @Test
  void aRerunIsOrderedOnlyIfGlueIsKnownNotToRetry() {
    Run run = new Run("Internal service error").safeToRerun();
    assertThat(Wording.lead(run.alert()).get(0)).startsWith("Check that no retry is under way.");

    run.job.put("MaxRetries", 0);
    assertThat(Wording.lead(run.alert()).get(0)).startsWith("Rerun it");
  }
}
