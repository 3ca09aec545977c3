package dev.gluetriage.cli.report;

import com.fasterxml.jackson.core.JacksonException;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The jobs' histories as they were at one time, from which the same report can be made again.
 *
 * @param savedAt in epoch seconds
 */
record SavedFleet(long savedAt, List<JobUsage> jobs) {
  SavedFleet {
    jobs = List.copyOf(jobs);
  }

  static SavedFleet read(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      SavedFleet saved = Json.MAPPER.readValue(bytes, SavedFleet.class);
      if (saved == null || saved.savedAt <= 0 || saved.savedAt > Integer.MAX_VALUE * 2L) {
        throw new BadInputException(Words.of("fleet.not-saved", "file", file));
      }
      return saved;
    } catch (JacksonException e) {
      throw new BadInputException(Words.of("fleet.not-saved", "file", file), e);
    } catch (IOException e) {
      throw TextFiles.refusal(file, e);
    }
  }

  void write(Path file) {
    try {
      Files.writeString(file, Json.text(this) + "\n");
    } catch (IOException e) {
      throw new BadInputException(Words.of("fleet.not-written", "file", file), e);
    }
  }
}
